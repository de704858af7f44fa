#include "image.h"

#include <string.h>

static size_t get_header_size(uint32_t format_version) {
  return format_version == 1 ? sizeof(image_header) : sizeof(image_header_v2);
}

static image_algorithms get_algorithms(const image_header *header) {
  if (header->format_version == 1) {
    return (image_algorithms){.curve_identifier = 0, .digest_size = ECDSA_SHA256_SIZE};
  }
  return ((const image_header_v2 *)header)->algorithms;
}

/* Returns the reason to reject the header, or NULL. The header is not yet authenticated, so no sum
 * of its fields may overflow. */
static const char *check_header(const boot_policy *policy, const image_header *header,
                                size_t header_size, size_t slot_size) {
  if (header->magic != IMAGE_MAGIC) {
    return "not an image";
  }
  if (header->format_version < 1 || header->format_version > 2 ||
      get_header_size(header->format_version) != header_size) {
    return "unknown format version";
  }
  const image_algorithms algorithms = get_algorithms(header);
  if (algorithms.curve_identifier != policy->curve_identifier ||
      algorithms.digest_size != ecdsa_hash_size(policy->hash)) {
    return "signed with another curve or hash";
  }
  if (header->length > policy->capacity) {
    return "too long for the RAM";
  }
  if (header->length > slot_size - header_size - policy->signature_size) {
    return "truncated";
  }
  if (header->load_address != (uintptr_t)policy->application_ram) {
    return "linked for another address";
  }
  if (header->entry_point - header->load_address >= header->length ||
      header->entry_point % 2 != 0) {
    return "bad entry point";
  }
  if (header->image_version < policy->minimum_version) {
    return "older than the minimum version";
  }
  return NULL;
}

static uint32_t verify_copy(const boot_policy *policy, const uint8_t *copy, size_t signed_size,
                            const uint8_t *signature) {
  return ecdsa_verify_message_with(policy->curve, policy->hash, policy->key, policy->key_size, copy,
                                   signed_size, signature, policy->signature_size)
      .code;
}

static void jump_to(uintptr_t entry_point) {
  /* The copy was written as data. FENCE.I makes it visible to instruction fetch. */
  __asm__ volatile(".option push\n.option arch, +zifencei\nfence.i\n.option pop\njr %0"
                   :
                   : "r"(entry_point)
                   : "memory");
}

const char *image_boot(const boot_policy *policy, const uint8_t *slot, size_t slot_size) {
  uint8_t signature[IMAGE_SIGNATURE_MAX_SIZE];
  if (policy->signature_size > sizeof signature) {
    return ecdsa_code_name(ECDSA_BAD_ARGUMENT);
  }
  if (slot_size < sizeof(image_header)) {
    return "truncated";
  }

  /* An attacker may change external flash between two reads, so only the copy is checked, verified
   * and run. check_header rejects a copy whose format version implies another header_size. */
  uint32_t format_version;
  memcpy(&format_version, slot + offsetof(image_header, format_version), sizeof format_version);
  const size_t header_size = get_header_size(format_version);
  if (slot_size < header_size + policy->signature_size) {
    return "truncated";
  }
  void *copy = policy->application_ram - header_size;
  memcpy(copy, slot, header_size);
  /* Without this barrier, the compiler may read the header's fields from slot. */
  __asm__ volatile("" : : : "memory");
  const image_header *header = copy;
  const char *reason = check_header(policy, header, header_size, slot_size);
  if (reason != NULL) {
    return reason;
  }
  const size_t signed_size = header_size + header->length;
  memcpy(policy->application_ram, slot + header_size, header->length);
  memcpy(signature, slot + signed_size, policy->signature_size);

  /* One skipped instruction can hide a modified word from an unchecked hash, so then the image is
   * verified twice. Each code is volatile, and the second test loads its own constant: the compiler
   * would reuse the register of the first. */
  const volatile uint32_t valid_code = ECDSA_VALID;
  volatile uint32_t first_code = ECDSA_FAULT;
  volatile uint32_t second_code = ECDSA_FAULT;
  first_code = verify_copy(policy, copy, signed_size, signature);
  if (first_code != ECDSA_VALID) {
    return ecdsa_code_name(first_code);
  }
  const uintptr_t entry_point = header->entry_point;
  second_code =
      policy->is_hash_checked ? first_code : verify_copy(policy, copy, signed_size, signature);
  if (second_code == valid_code) {
    jump_to(entry_point);
  }
  return ecdsa_code_name(second_code);
}
