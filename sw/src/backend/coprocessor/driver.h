/* The driver's commands and status, for any curve. They are inline, since each call would cost 1%
 * of a whole run on `fast`.
 *
 * One skipped instruction must not make a signature valid for a digest, so:
 * - ECDSA_VALID is not a constant in the code. It is computed from a second read of the verdict.
 * - The unit is reset before and after a run, so no verdict or operand remains for the next. The
 *   unit itself detects a missing load or command.
 * - The unit cannot detect a load from a wrong address, so the addresses of the keys and of the
 *   digest, except for words above the eighth, are computed twice and compared. */
#ifndef ECDSA_BACKEND_COPROCESSOR_DRIVER_H
#define ECDSA_BACKEND_COPROCESSOR_DRIVER_H

#include <stdbool.h>

#include "backend/coprocessor/register_access.h"
#include "common/compiler.h"
#include "ecdsa.h"

/* A poll takes at least five cycles, and no run takes a million once it has e. Unlike a clock, a
 * count of polls does not advance while its caller is pre-empted. */
#define DRIVER_POLL_LIMIT 200001U

/* Hides `value` from the compiler, which would remove a check that only a fault can fail. */
static FORCE_INLINE uintptr_t apply_value_barrier(uintptr_t value) {
  __asm__ volatile("" : "+r"(value));
  return value;
}

/* Resets the unit if `condition` is false. The run then ends as ECDSA_FAULT. */
static FORCE_INLINE void reset_unit_unless(bool condition) {
  if (!LIKELY(condition)) {
    XECDSA_COMMAND(XECDSA_BIT(CONTROL_RESET));
  }
}

static FORCE_INLINE uint32_t read_features(void) {
  uint32_t features;
  XECDSA_READ(features, XECDSA_READ_FEATURES);
  return features;
}

/* Version 1 has B-283 only, traps on a read of `curves`, and does not check its own results. */
static FORCE_INLINE bool is_version_1_unit(void) {
  return (read_features() >> XECDSA_FEATURES_VERSION & UINT8_MAX & ~1U) == 0;
}

static FORCE_INLINE bool claim_unit(void) {
  uint32_t granted;
  XECDSA_READ(granted, XECDSA_READ_CLAIM);
#ifdef ECDSA_AHB
  /* After a skipped instruction, the window's address can be that of any memory. */
  return granted == 1;
#else
  return granted != 0;
#endif
}

static FORCE_INLINE void release_unit(void) {
  XECDSA_COMMAND(XECDSA_BIT(CONTROL_RESET) | XECDSA_BIT(CONTROL_RELEASE));
}

static FORCE_INLINE uint32_t read_verdict(void) {
  uint32_t verdict;
  XECDSA_READ(verdict, XECDSA_READ_VERDICT);
  return verdict;
}

/* Returns the verdict, which is `busy` only after a timeout. */
static FORCE_INLINE uint32_t wait_for_verdict(void) {
  uint32_t remaining_polls = DRIVER_POLL_LIMIT;
  uint32_t verdict;
  do {
    remaining_polls--;
    verdict = read_verdict();
  } while (verdict == XECDSA_VERDICT_BUSY && LIKELY(remaining_polls != 0));
  return verdict;
}

/* Returns the code for a final verdict that is not a success. */
static FORCE_INLINE uint32_t map_verdict_to_error(uint32_t verdict) {
  switch (verdict) {
    case XECDSA_VERDICT_MISMATCH:
      return ECDSA_MISMATCH;
    case XECDSA_VERDICT_BAD_SIGNATURE:
      return ECDSA_BAD_SIGNATURE;
    case XECDSA_VERDICT_BAD_KEY:
      return ECDSA_BAD_KEY;
    case XECDSA_VERDICT_BUSY:
      return ECDSA_TIMEOUT;
    default:
      return ECDSA_FAULT;
  }
}

/* Returns the code for the final verdict of a verification, which the unit must still hold. */
static FORCE_INLINE uint32_t map_verdict_to_code(uint32_t verdict) {
  _Static_assert(ECDSA_VALID == XECDSA_VERDICT_VALID * 0x101U, "the code is the verdict, twice");
  if (!LIKELY(verdict == XECDSA_VERDICT_VALID)) {
    return map_verdict_to_error(verdict);
  }
  const uint32_t second_verdict = read_verdict();
  return second_verdict << 8 | second_verdict;
}

#endif
