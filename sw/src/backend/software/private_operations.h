/* The private-key operations over the group interface. */
#ifndef ECDSA_BACKEND_SOFTWARE_PRIVATE_OPERATIONS_H
#define ECDSA_BACKEND_SOFTWARE_PRIVATE_OPERATIONS_H

#include "backend/software/group.h"
#include "common/secret.h"
#include "common/wipe.h"

/* The group's functions, and the frames of this file. */
#define BACKEND_SECRET_STACK_BYTES \
  (GROUP_SECRET_STACK_BYTES + 2 * sizeof(number_pair) + 12 * sizeof(uintptr_t))

static inline bool backend_has_private_keys(void) { return true; }

static inline bool read_private_key(uint32_t *scalar, const uint8_t *d) {
  /* After a skipped instruction, an address left in a register could receive a secret. */
  ecdsa_zero_registers();
  read_scalar(scalar, d);
  return is_scalar_in_range(THIS_CURVE, scalar);
}

/* Returns whether a second reading of the key equals k. A multiple of a partly read key would
 * reveal the missing word to a search. It precedes the checks of the result, which a fault here
 * could overwrite with the key. */
static bool is_key_read_correctly(const uint32_t *k, const argument_copies *copies) {
  uint32_t k_copy[CURVE_WORDS];
  read_scalar(k_copy, copies->d);
  return ecdsa_are_numbers_equal(k, k_copy, CURVE_WORDS);
}

/* The checks use the second copies of both arguments. */
static FORCE_INLINE uint32_t finish_multiplication(number_pair *result,
                                                   group_point_product *product, const uint32_t *k,
                                                   const argument_copies *copies) {
  return is_key_read_correctly(k, copies)
             ? group_finish_point_product(result->first, product, k, copies->point)
             : ECDSA_FAULT;
}

/* Completes a signature from k * G. The step numbers are those of SEC 1, 4.1.3. */
static FORCE_INLINE uint32_t finish_signature(number_pair *result, group_base_product *product,
                                              const uint32_t *d, const uint32_t *k,
                                              const uint32_t *e) {
  uint32_t *const r = result->first;
  uint32_t *const s = result->second;

  /* 1 to 3. r is the x of k * G, modulo n. By Hasse's theorem, x < (cofactor + 1) * n. */
  const uint32_t code = group_finish_base_product(r, s, product, k);
  if (code != STEP_COMPLETE) {
    return code;
  }
  for (unsigned i = 0; i < CURVE_COFACTOR; i++) {
    ecdsa_reduce_once(r, THIS_CURVE->order, CURVE_WORDS);
  }

  /* 6. s = (e + r * d) / k. */
  group_compute_s(s, e, r, d, k);
  return is_scalar_in_range(THIS_CURVE, r) && is_scalar_in_range(THIS_CURVE, s) ? STEP_COMPLETE
                                                                                : ECDSA_MISMATCH;
}

static FORCE_INLINE void run_base_product(group_base_product *product, const uint32_t *k) {
  group_begin_base_product(product, k);
  while (!group_step_base_product(product)) {
  }
}

static inline uint32_t backend_multiply_base(number_pair *result, const uint8_t *d,
                                             const argument_copies *copies) {
  uint32_t k[CURVE_WORDS];
  group_base_product product;
  if (!read_private_key(k, d)) {
    return ECDSA_BAD_PRIVATE_KEY;
  }
  run_base_product(&product, k);
  return is_key_read_correctly(k, copies)
             ? group_finish_base_product(result->first, result->second, &product, k)
             : ECDSA_FAULT;
}

static inline uint32_t backend_multiply_point(number_pair *result, const uint8_t *d,
                                              const argument_copies *copies, const uint8_t *point) {
  uint32_t k[CURVE_WORDS];
  group_point_product product;
  if (!read_private_key(k, d)) {
    return ECDSA_BAD_PRIVATE_KEY;
  }
  if (!group_begin_point_product(&product, k, point)) {
    return ECDSA_BAD_KEY;
  }
  while (!group_step_point_product(&product)) {
  }
  return finish_multiplication(result, &product, k, copies);
}

NO_INLINE static uint32_t backend_sign(number_pair *result, const uint8_t *d, const uint32_t *k,
                                       const uint32_t *e) {
  uint32_t private_key[CURVE_WORDS];
  group_base_product product;
  if (!read_private_key(private_key, d)) {
    return ECDSA_BAD_PRIVATE_KEY;
  }
  run_base_product(&product, k);
  return finish_signature(result, &product, private_key, k, e);
}

#endif
