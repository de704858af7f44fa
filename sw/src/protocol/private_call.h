/* What the calls on private keys share. Each checks what it can without reading a secret, does the
 * rest in a HOLDS_SECRETS function, and then wipes the stack below itself. A coprocessor with key
 * slots does that rest itself: see the backend_write functions of backend/interface.h. */
#ifndef ECDSA_PROTOCOL_PRIVATE_CALL_H
#define ECDSA_PROTOCOL_PRIVATE_CALL_H

#include "common/guarded_output.h"
#include "common/saved_registers.h"
#include "common/secret.h"
#include "common/wipe.h"
#include "protocol/arguments.h"

/* The HOLDS_SECRETS function's own frame, and the back end below it. */
#define PRIVATE_CALL_STACK_BYTES \
  (2 * sizeof(number_pair) + 16 * sizeof(uintptr_t) + BACKEND_SECRET_STACK_BYTES)

DEFINE_WIPE(wipe_private_call, PRIVATE_CALL_STACK_BYTES)

static FORCE_INLINE bool supports_private_keys(void) {
  return LIKELY(backend_has_curve()) && LIKELY(backend_has_private_keys());
}

HOLDS_SECRETS static bool is_private_key_in_range(const uint8_t *private_key) {
  uint32_t d[CURVE_WORDS];
  read_scalar(d, private_key);
  return is_scalar_in_range(THIS_CURVE, d);
}

/* Returns whether the `len` big-endian bytes of `output` equal `number`. */
NO_INLINE static bool is_output_equal(const uint8_t *output, size_t len, const uint32_t *number) {
  uint32_t written[CURVE_WORDS];
  ecdsa_read_number(written, CURVE_WORDS, output, len);
  return ecdsa_are_numbers_equal(written, number, CURVE_WORDS);
}

/* Sets every bit of x, which no coordinate has, to detect a result that went to another address. */
static FORCE_INLINE void mark_unwritten(number_pair *point) {
#pragma GCC unroll 12
  for (size_t i = 0; i < CURVE_WORDS; i++) {
    point->first[i] = UINT32_MAX;
  }
}

static FORCE_INLINE bool is_written(const number_pair *point) {
  uint32_t common_bits = UINT32_MAX;
#pragma GCC unroll 12
  for (size_t i = 0; i < CURVE_WORDS; i++) {
    common_bits &= point->first[i];
  }
  return declassify_nonzero(~common_bits);
}

#endif
