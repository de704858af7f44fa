/* The private-key operations that leave their result in memory: those of a unit without key slots,
 * and signing with a nonce from the CPU. The unit checks its operands, and the reset that ends each
 * operation wipes it. Register r holds d, and s holds the multiplier. */
#ifndef ECDSA_BACKEND_COPROCESSOR_PRIVATE_OPERATIONS_H
#define ECDSA_BACKEND_COPROCESSOR_PRIVATE_OPERATIONS_H

#include "backend/coprocessor/multiplication.h"

#define BACKEND_SECRET_STACK_BYTES (2 * sizeof(number_pair) + 32 * sizeof(uintptr_t))

static inline bool backend_has_private_keys(void) {
  return (read_features() & XECDSA_BIT(FEATURES_PRIVATE_KEY)) != 0;
}

static inline bool backend_is_busy(void) {
  if (!claim_unit()) {
    return true;
  }
  release_unit();
  return false;
}

/* Version 1 multiplies the point in Q. Later versions ignore it. */
static FORCE_INLINE void start_with_generator(uint32_t operation) {
  static const number_pair generator = {CURVE_GENERATOR_X_WORDS, CURVE_GENERATOR_Y_WORDS};
  LOAD_WORDS(QX, generator.first);
  LOAD_WORDS(QY, generator.second);
  XECDSA_COMMAND(XECDSA_BIT(CONTROL_START) | CURVE_SELECTION | operation);
}

/* The register of word i of the first (0) or the second (1) result. */
#define RESULT_INDEX(number, i)                                                                  \
  ((i) < XECDSA_LOAD_R_WORDS ? XECDSA_READ_RESULT + XECDSA_LOAD_R_WORDS * (number) + (i)         \
                             : XECDSA_READ_RESULT_UPPER + XECDSA_LOAD_R_UPPER_WORDS * (number) + \
                                   (i) - XECDSA_LOAD_R_WORDS)

/* The index must be a constant expression, so this is not a loop. */
#define READ_RESULT_WORDS(i)                                            \
  if ((i) < CURVE_WORDS) {                                              \
    XECDSA_READ(result->first[(i) % CURVE_WORDS], RESULT_INDEX(0, i));  \
    XECDSA_READ(result->second[(i) % CURVE_WORDS], RESULT_INDEX(1, i)); \
  }

/* Waits for the run, and reads its result. */
NO_INLINE static uint32_t read_result(number_pair *result) {
  uint32_t verdict = wait_for_verdict();
  if (LIKELY(verdict == XECDSA_VERDICT_DONE)) {
    /* clang-format off */
    READ_RESULT_WORDS(0) READ_RESULT_WORDS(1) READ_RESULT_WORDS(2)  READ_RESULT_WORDS(3)
    READ_RESULT_WORDS(4) READ_RESULT_WORDS(5) READ_RESULT_WORDS(6)  READ_RESULT_WORDS(7)
    READ_RESULT_WORDS(8) READ_RESULT_WORDS(9) READ_RESULT_WORDS(10) READ_RESULT_WORDS(11)
        /* clang-format on */
        /* A concurrent reset zeroes `result`; re-read the verdict to detect it. */
        verdict = read_verdict();
  }
  if (LIKELY(verdict == XECDSA_VERDICT_DONE)) {
    return STEP_COMPLETE;
  }
  return map_private_verdict_to_error(verdict);
}

/* Starts d * `point`, or d * G if `point` is null. */
NO_INLINE static void start_multiplication(const uint8_t *d, const argument_copies *copies,
                                           const uint8_t *point) {
  select_curve();
  load_multiplier(d, copies);
  if (point == NULL) {
    start_with_generator(XECDSA_BIT(CONTROL_PUBLIC_KEY));
  } else {
    start_with_key(point, XECDSA_BIT(CONTROL_AGREE));
  }
  reset_unit_unless(point == copies->point);
}

/* Reads the result twice and compares. A version 1 unit computes it twice as well. */
static uint32_t backend_multiply_point(number_pair *result, const uint8_t *d,
                                       const argument_copies *copies, const uint8_t *point) {
  if (!LIKELY(claim_unit())) {
    return ECDSA_BUSY;
  }
  start_multiplication(d, copies, point);
  uint32_t code = read_result(result);
  if (LIKELY(code == STEP_COMPLETE)) {
    if (is_version_1_unit()) {
      start_multiplication(d, copies, point);
    }
    number_pair copy;
    code = read_result(&copy);
    if (code == STEP_COMPLETE && !are_pairs_equal(result, &copy)) {
      code = ECDSA_FAULT;
    }
  }
  release_unit();
  return code;
}

static inline uint32_t backend_multiply_base(number_pair *result, const uint8_t *d,
                                             const argument_copies *copies) {
  return backend_multiply_point(result, d, copies, NULL);
}

static inline uint32_t backend_sign(number_pair *result, const uint8_t *d, const uint32_t *k,
                                    const uint32_t *e) {
  if (!LIKELY(claim_unit())) {
    return ECDSA_BUSY;
  }
  select_curve();
  /* The caller signs twice, so these checks need no second copy: they guard the destination. */
  CHECKED_LOAD_BYTES(R, d, d);
  CHECKED_LOAD(XECDSA_LOAD_S, LOWER_WORDS, k, k);
  if (UPPER_WORDS != 0) {
    CHECKED_LOAD(XECDSA_LOAD_S_UPPER, UPPER_WORDS, k + LOWER_WORDS, k + LOWER_WORDS);
  }
  start_with_generator(XECDSA_BIT(CONTROL_SIGN));
  load_e(e);
  XECDSA_COMMAND(SYNC_WHOLE_E);
  const uint32_t code = read_result(result);
  release_unit();
  return code;
}

#endif
