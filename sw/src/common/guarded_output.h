/* The output of a call on a private key. */
#ifndef ECDSA_COMMON_GUARDED_OUTPUT_H
#define ECDSA_COMMON_GUARDED_OUTPUT_H

#include <stdbool.h>

#include "common/compiler.h"
#include "common/redundant_span.h"
#include "common/secret.h"
#include "ecdsa.h"

/* An output buffer, as a fault countermeasure. Its address stays in memory until the final copy: a
 * skipped instruction can make a register's old value the destination of a secret. The copy goes to
 * `bytes`, and is checked at `checked_bytes`. */
typedef struct {
  uint8_t *volatile bytes;
  uint8_t *volatile checked_bytes;
  volatile uint32_t code; /* ECDSA_OK once the output is confirmed */
} guarded_output;

#define GUARD_OUTPUT(buffer) {buffer, buffer, ECDSA_FAULT}

/* The success code of each step before the output is written. After a skipped instruction in a
 * prologue or an epilogue, an inner function can return directly to the application, so its code
 * must not be ECDSA_OK. */
#define STEP_COMPLETE 0x7171U

/* Returns ECDSA_OK if `is_correct`. Otherwise it zeroes the output: a fault in the final copy may
 * have taken it from another address, such as that of the private key. */
static inline uint32_t confirm_output(bool is_correct, guarded_output *output, size_t len) {
  if (LIKELY(is_correct)) {
    output->code = ECDSA_OK;
    return ECDSA_OK;
  }
  ecdsa_wipe(output->checked_bytes, len);
  return ECDSA_FAULT;
}

/* For the code of a step that was found to have failed. A skipped instruction in that test lets
 * ECDSA_OK get here. This is a function, so that it shares no register with the test. */
NO_INLINE __attribute__((unused)) static uint32_t confirm_failure(uint32_t code) {
  return apply_secret_barrier(code) == ECDSA_OK ? ECDSA_FAULT : code;
}

/* A skipped instruction can make an early return pass ECDSA_OK on, with no output written. */
static FORCE_INLINE uint32_t get_confirmed_code(uint32_t code, const guarded_output *output) {
  return LIKELY(code == ECDSA_OK) ? output->code : confirm_failure(code);
}

#endif
