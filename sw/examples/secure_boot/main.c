/* The boot stage, for Simple System. All board-specific code is in this file. */
#include <stdio.h>

#include "image.h"
#include "simple_system.h"
#include "trusted_key.h"

/* `ibex-ecdsa sign-image` hashes with SHA-384 for P-384, and otherwise with SHA-256. */
#if trusted_key_SIGNATURE_SIZE >= 96
#define IMAGE_HASH (&ecdsa_sha384)
#define IMAGE_HASH_FEATURE XECDSA_FEATURES_SHA512
#else
#define IMAGE_HASH (&ecdsa_sha256)
#define IMAGE_HASH_FEATURE XECDSA_FEATURES_HASH
#endif

#ifdef HAVE_COPROCESSOR
#include <xecdsa.h>

/* The hash unit checks its loads from version 2 of the register map. A claim that outlived a
 * restart would send the hash to the CPU. */
static bool prepare_checked_hash(void) {
  ecdsa_recover();
  const uint32_t features = XECDSA_RSR(XECDSA_READ_FEATURES);
  return (uint8_t)(features >> XECDSA_FEATURES_VERSION) >= 2 &&
         (features >> IMAGE_HASH_FEATURE & 1) != 0;
}
#else
static bool prepare_checked_hash(void) { return false; }
#endif

enum { CAPACITY = 256 * 1024, MINIMUM_VERSION = 2 };

/* These model external flash. The simulator fills them. */
SIM_INPUT uint8_t flash[sizeof(image_header_v2) + CAPACITY + IMAGE_SIGNATURE_MAX_SIZE];
SIM_INPUT uint32_t flash_size;

/* The linker sets this to the address that applications are linked for. */
extern uint8_t application_ram[];

int main(void) {
  const boot_policy policy = {
      .curve = trusted_key_CURVE,
      .curve_identifier = trusted_key_CURVE_IDENTIFIER,
      .hash = IMAGE_HASH,
      .is_hash_checked = prepare_checked_hash(),
      .key = trusted_key,
      .key_size = sizeof trusted_key,
      .signature_size = trusted_key_SIGNATURE_SIZE,
      .minimum_version = MINIMUM_VERSION, /* a product reads this from a counter in its fuses */
      .application_ram = application_ram,
      .capacity = CAPACITY,
  };
  printf("boot: rejected: %s\n", image_boot(&policy, flash, flash_size));
  return 1;
}
