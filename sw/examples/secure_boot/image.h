/* A signed image is a header, the application, and the signature of both as r then s.
 * `ibex-ecdsa sign-image` writes one. All header fields are little-endian. */
#ifndef IMAGE_H
#define IMAGE_H

#include <ecdsa.h>
#include <stdbool.h>

#define IMAGE_MAGIC 0x474D4945U /* "EIMG" */
#define IMAGE_SIGNATURE_MAX_SIZE 96

/* The header of format 1, which implies B-283 and SHA-256. Every format starts with its first two
 * fields. */
typedef struct {
  uint32_t magic;
  uint32_t format_version;
  uint32_t length;       /* of the application, in bytes */
  uint32_t load_address; /* of its first byte */
  uint32_t entry_point;
  uint32_t image_version;
} image_header;

typedef struct {
  uint32_t curve_identifier; /* as in curves.toml */
  uint32_t digest_size;      /* 32 for SHA-256, 48 for SHA-384 */
} image_algorithms;

/* The header of format 2. */
typedef struct {
  image_header common;
  image_algorithms algorithms;
} image_header_v2;

/* The policy selects the algorithms. An image that names others is rejected. */
typedef struct {
  const ecdsa_curve *curve;
  uint32_t curve_identifier;
  const ecdsa_hash *hash;
  bool is_hash_checked; /* `hash` runs on a hash unit that detects a skipped load */
  const uint8_t *key;
  size_t key_size;
  size_t signature_size;    /* at most IMAGE_SIGNATURE_MAX_SIZE */
  uint32_t minimum_version; /* prevents a rollback to an older signed image */
  /* Word-aligned memory that nothing else can write. The application is copied here, and its header
   * to the sizeof(image_header_v2) bytes below. */
  uint8_t *application_ram;
  size_t capacity; /* of application_ram, in bytes */
} boot_policy;

/* Copies the image out of `slot`, verifies the copy and jumps to its entry point. Returns only if
 * it rejects the image, with the reason. */
const char *image_boot(const boot_policy *policy, const uint8_t *slot, size_t slot_size);

#endif
