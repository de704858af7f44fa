/* New key pairs (FIPS 186-5, appendix A.2.2). */
#ifndef ECDSA_PROTOCOL_KEY_PAIR_H
#define ECDSA_PROTOCOL_KEY_PAIR_H

#include "common/misaligned.h"
#include "protocol/public_key.h"
#include "protocol/random_candidate.h"

/* The stack that the manual allows the random source. */
#define RANDOM_SOURCE_STACK_BYTES (384 * sizeof(uintptr_t))

/* generate_key_pair's frame, and the deeper of its callees. */
DEFINE_WIPE(wipe_key_generation, sizeof(number_pair) + 16 * sizeof(uintptr_t) +
                                     MAXIMUM(RANDOM_SOURCE_STACK_BYTES, PRIVATE_CALL_STACK_BYTES))

/* Each call gets the size anew, so that a fault cannot shorten both the draw and its test. */
static FORCE_INLINE bool read_random_source(ecdsa_random_source *source, void *source_context,
                                            uint8_t *bytes) {
  ecdsa_wipe(bytes, CURVE_SCALAR_BYTES);
  return source(source_context, bytes, CURVE_SCALAR_BYTES).code == ECDSA_OK;
}

/* The number and the bytes of a candidate lose their excess bits separately, so that a fault makes
 * the two differ. */
static FORCE_INLINE void read_candidate(uint32_t *d, const uint8_t *bytes) {
  read_scalar(d, bytes);
  d[CURVE_WORDS - 1] &= (uint32_t)((uint64_t)UINT32_MAX >> (32 * CURVE_WORDS - CURVE_ORDER_BITS));
}

static FORCE_INLINE void clear_excess_bits(uint8_t *bytes) {
  bytes[0] &= UINT8_MAX >> (8 * CURVE_SCALAR_BYTES - CURVE_ORDER_BITS);
}

/* Sets `candidate` to a private key in bytes, and d to the same in words. Returns false if the
 * source fails. */
static FORCE_INLINE bool draw_private_key(ecdsa_random_source *source, void *source_context,
                                          uint8_t *candidate, uint32_t *d) {
  unsigned candidate_count = 0;
  do {
    if (candidate_count++ == CURVE_CANDIDATE_LIMIT ||
        !read_random_source(source, source_context, candidate) ||
        !ecdsa_is_plausibly_random(candidate, CURVE_SCALAR_BYTES)) {
      return false;
    }
    read_candidate(d, candidate);
    clear_excess_bits(candidate);
  } while (!is_scalar_in_range(THIS_CURVE, d));
  return true;
}

HOLDS_SECRETS static uint32_t generate_key_pair(ecdsa_random_source *source, void *source_context,
                                                guarded_output *private_key, guarded_output *key) {
  _Alignas(uint32_t) uint8_t candidate[CURVE_SCALAR_BYTES];
  const argument_copies copies = {candidate, NULL};
  uint32_t d[CURVE_WORDS];
  if (!draw_private_key(source, source_context, candidate, d)) {
    return ECDSA_RANDOM_FAILED;
  }
  const uint32_t code = derive_public_key(candidate, &copies, key);
  if (code != ECDSA_OK) {
    return code;
  }
  ecdsa_write_number(private_key->bytes, CURVE_SCALAR_BYTES, d);
  read_scalar(d, copies.d);
  const bool is_correct =
      key->code == ECDSA_OK && is_output_equal(private_key->checked_bytes, CURVE_SCALAR_BYTES, d);
  confirm_output(is_correct, key, CURVE_KEY_BYTES);
  return confirm_output(is_correct, private_key, CURVE_SCALAR_BYTES);
}

/* Returns ECDSA_PENDING, with `bytes` replaced by the private key that they give;
 * ECDSA_BAD_PRIVATE_KEY if that is out of range; or ECDSA_RANDOM_FAILED. */
HOLDS_SECRETS static uint32_t test_random_bytes(uint8_t *bytes) {
  if (!ecdsa_is_plausibly_random(bytes, CURVE_SCALAR_BYTES)) {
    return ECDSA_RANDOM_FAILED;
  }
  uint32_t d[CURVE_WORDS];
  read_candidate(d, bytes);
  ecdsa_write_number(bytes, CURVE_SCALAR_BYTES, d);
  return is_scalar_in_range(THIS_CURVE, d) ? ECDSA_PENDING : ECDSA_BAD_PRIVATE_KEY;
}

/* Copies `candidate` to the output, and compares the output with `expected`. Hardware has only
 * curves whose scalars are whole words. */
static FORCE_INLINE bool write_private_key(const guarded_output *output, const uint8_t *candidate,
                                           const uint8_t *expected) {
  uint8_t *const bytes = output->bytes;
  if (!LIKELY(bytes == output->checked_bytes)) {
    return false;
  }
  /* In a loop, a skipped increment would put a word of the key outside the output. */
#pragma GCC unroll 12
  for (size_t offset = 0; offset + WORD_SIZE <= CURVE_SCALAR_BYTES; offset += WORD_SIZE) {
    write_misaligned_word(bytes + offset, read_misaligned_word(candidate + offset));
  }
  const uint8_t *const written = output->checked_bytes;
  uint32_t difference = 0;
#pragma GCC unroll 12
  for (size_t offset = 0; offset + WORD_SIZE <= CURVE_SCALAR_BYTES; offset += WORD_SIZE) {
    difference |= read_misaligned_word(written + offset) ^ read_misaligned_word(expected + offset);
  }
  return !declassify_nonzero(difference);
}

/* generate_key_pair for hardware with key slots. The run starts on the untested candidate, and the
 * tests and the wipe of the source's stack take place during it. */
HOLDS_SECRETS static uint32_t generate_during_run(ecdsa_random_source *source, void *source_context,
                                                  guarded_output *private_key,
                                                  guarded_output *key) {
  _Alignas(uint32_t) uint8_t random_bytes[CURVE_SCALAR_BYTES];
  _Alignas(uint32_t) uint8_t candidate[CURVE_SCALAR_BYTES];
  const argument_copies copies = {candidate, NULL};
  for (unsigned candidate_count = 0;; candidate_count++) {
    if (candidate_count == CURVE_CANDIDATE_LIMIT ||
        !read_random_source(source, source_context, random_bytes)) {
      return ECDSA_RANDOM_FAILED;
    }
    copy_misaligned(candidate, random_bytes, CURVE_SCALAR_BYTES);
    clear_excess_bits(candidate);
    if (!backend_start_public_key(candidate, &copies)) {
      return ECDSA_BUSY;
    }
    const uint32_t test_code = test_random_bytes(random_bytes);
    if (LIKELY(test_code == ECDSA_PENDING)) {
      break;
    }
    backend_abort_public_key();
    if (test_code != ECDSA_BAD_PRIVATE_KEY) {
      return ECDSA_RANDOM_FAILED;
    }
  }
  wipe_key_generation();
  const uint32_t code = backend_finish_public_key(key);
  if (!LIKELY(code == ECDSA_OK)) {
    return code;
  }
  const bool is_correct =
      key->code == ECDSA_OK && write_private_key(private_key, copies.d, random_bytes);
  confirm_output(is_correct, key, CURVE_KEY_BYTES);
  return confirm_output(is_correct, private_key, CURVE_SCALAR_BYTES);
}

/* The frame of generate_during_run, and the registers that a call or an interrupt saves below it.
 */
DEFINE_WIPE(wipe_candidate, sizeof(number_pair) + 44 * sizeof(uintptr_t))

DECLARE_INSTANCE(generate_key);
ecdsa_status INSTANCE(generate_key)(const ecdsa_curve *curve, ecdsa_random_source *source,
                                    void *source_context, uint8_t *private_key,
                                    size_t private_key_capacity, uint8_t *key,
                                    size_t key_capacity) {
  zero_saved_registers();
  guarded_output private_output = GUARD_OUTPUT(private_key);
  guarded_output public_output = GUARD_OUTPUT(key);
  if (!is_this_curve(curve) || source == NULL ||
      !is_valid_output(key, key_capacity, CURVE_KEY_BYTES) ||
      !is_valid_output(private_key, private_key_capacity, CURVE_SCALAR_BYTES) ||
      do_spans_overlap(private_key, CURVE_SCALAR_BYTES, key, CURVE_KEY_BYTES)) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  if (!supports_private_keys()) {
    RETURN_UNSUPPORTED(
        ecdsa_status, generate_key,
        (curve, source, source_context, private_key, private_key_capacity, key, key_capacity));
  }
  if (backend_is_busy()) {
    return (ecdsa_status){ECDSA_BUSY};
  }
  uint32_t code;
  if (LIKELY(backend_has_slots())) {
    code = generate_during_run(source, source_context, &private_output, &public_output);
    if (LIKELY(code == ECDSA_OK)) {
      wipe_candidate();
      return (ecdsa_status){private_output.code};
    }
  } else {
    code = generate_key_pair(source, source_context, &private_output, &public_output);
  }
  wipe_key_generation();
  return (ecdsa_status){get_confirmed_code(code, &private_output)};
}

#endif
