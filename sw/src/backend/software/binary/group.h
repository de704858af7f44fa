/* The group interface for B-283. */
#ifndef ECDSA_BINARY_GROUP_H
#define ECDSA_BINARY_GROUP_H

#include "backend/software/binary/b283_combination.h"
#include "backend/software/binary/secret/b283_checksum.h"
#include "backend/software/binary/secret/b283_comb.h"
#include "backend/software/binary/secret/b283_ladder.h"
#include "backend/software/modular/signature.h"

#define GROUP_TABLE_WORDS ((size_t)B283_KEY_TABLE_POINTS * 2 * B283_WORDS)
#define GROUP_USES_TABLE B283_BASE_TABLE
#define GROUP_SECRET_STACK_BYTES (400 * sizeof(uintptr_t))

typedef b283_combination group_combination;
typedef b283_comb group_base_product;
typedef b283_ladder group_point_product;

static inline bool group_decode_point(uint32_t *x, uint32_t *y, const uint8_t *point) {
  b283_point q;
  if (!ecdsa_b283_decode_point(&q, point)) {
    return false;
  }
  ecdsa_b283_copy_words(x, q.x.words);
  ecdsa_b283_copy_words(y, q.y.words);
  return true;
}

static inline bool group_compute_y_bit(const uint32_t *x, const uint32_t *y) {
  b283_element quotient;
  ecdsa_b283_invert_var(&quotient, (const b283_element *)x);
  ecdsa_b283_multiply(&quotient, &quotient, (const b283_element *)y);
  return quotient.words[0] % 2 != 0;
}

static inline bool group_set_point(group_combination *combination, const uint8_t *point) {
  return ecdsa_b283_set_key_point(combination, point);
}

static inline void group_build_table(uint32_t *table, const uint32_t *x, const uint32_t *y) {
  b283_point q;
  ecdsa_b283_copy_words(q.x.words, x);
  ecdsa_b283_copy_words(q.y.words, y);
  ecdsa_b283_build_key_table((b283_point *)table, &q);
}

#if GROUP_USES_TABLE
static inline void group_set_table(group_combination *combination, const uint32_t *table) {
  ecdsa_b283_set_key_table(combination, (const b283_point *)table);
}
#endif

static inline void group_begin_combination(group_combination *combination, const uint32_t *e,
                                           const uint32_t *r, const uint32_t *s) {
  ecdsa_b283_begin_combination(combination, e, r, s);
}

static inline bool group_step_combination(group_combination *combination) {
  return ecdsa_b283_step_combination(combination);
}

static inline bool group_has_base_term(const group_combination *combination) {
  return combination->has_base_term;
}

NO_INLINE static uint32_t group_compare_x(const group_combination *combination, const uint32_t *r) {
  const b283_point *result = ecdsa_b283_get_sum_result(&combination->sum);
  return result != NULL && ecdsa_b283_is_residue(result->x.words, r);
}

static FORCE_INLINE void group_begin_base_product(group_base_product *product, const uint32_t *k) {
  ecdsa_b283_begin_comb(product, k);
}

static FORCE_INLINE bool group_step_base_product(group_base_product *product) {
  return ecdsa_b283_step_comb(product);
}

/* The checks are separate calls, so that a fault in an argument of the multiplication does not
 * affect them too. */
static FORCE_INLINE uint32_t group_finish_base_product(uint32_t *x, uint32_t *y,
                                                       group_base_product *product,
                                                       const uint32_t *k) {
  const uint32_t checksum = ecdsa_b283_finish_comb((b283_element *)x, (b283_element *)y, product);
  const uint32_t errors = ecdsa_b283_check_checksum(checksum, k) |
                          ecdsa_b283_check_comb_result((b283_element *)x, (b283_element *)y);
  return declassify_nonzero(errors) ? ECDSA_FAULT : STEP_COMPLETE;
}

NO_INLINE static bool group_begin_point_product(group_point_product *product, const uint32_t *k,
                                                const uint8_t *point) {
  b283_point base;
  if (!ecdsa_b283_decode_point(&base, point)) {
    return false;
  }
  ecdsa_b283_begin_ladder(product, k, &base.x);
  return true;
}

static FORCE_INLINE bool group_step_point_product(group_point_product *product) {
  return ecdsa_b283_step_ladder(product);
}

/* The check has its own decoding of the point, since a misread x may be valid too. */
static FORCE_INLINE uint32_t group_finish_point_product(uint32_t *x, group_point_product *product,
                                                        const uint32_t *k, const uint8_t *point) {
  const uint32_t checksum = ecdsa_b283_finish_ladder((b283_element *)x, product);
  b283_point base;
  if (!ecdsa_b283_decode_point(&base, point)) {
    return ECDSA_FAULT;
  }
  const uint32_t errors =
      ecdsa_b283_check_checksum(checksum, k) |
      ecdsa_b283_check_ladder_result((b283_element *)x, &product->next, &base.x);
  return declassify_nonzero(errors) ? ECDSA_FAULT : STEP_COMPLETE;
}

#endif
