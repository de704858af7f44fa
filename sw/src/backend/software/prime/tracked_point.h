/* Constant-time arithmetic on points that carry their own discrete logarithm.
 *
 * This is the fault countermeasure of the secret multiplications. A skipped instruction inside a
 * formula gives a point that is off the curve. A skipped doubling, addition, negation or table
 * look-up would not, so each function updates `scalar` along with the point, and the formulas are
 * inlined: no single call can be skipped without the other. */
#ifndef ECDSA_PRIME_TRACKED_POINT_H
#define ECDSA_PRIME_TRACKED_POINT_H

#include "backend/software/prime/coordinates.h"
#include "backend/software/prime/digits.h"
#include "ecdsa.h"

/* point = scalar * (the point being multiplied), with `scalar` in [0, n). It comes last, so a copy
 * that ends early cannot update it without the point. */
typedef struct {
  jacobian_point point;
  uint32_t scalar[CURVE_WORDS];
} tracked_point;

/* An entry of a table: a packed point, and then its scalar. */
enum { TRACKED_ENTRY_WORDS = PACKED_POINT_WORDS + CURVE_WORDS };

NO_INLINE static void tracked_copy_masked(tracked_point *destination, const tracked_point *source,
                                          uint32_t mask) {
  words_copy_masked(destination, source, sizeof *source, mask);
}

NO_INLINE static void tracked_double(tracked_point *sum) {
  point_double(&sum->point, CONSTANT_TIME);
  words_add_modulo(sum->scalar, sum->scalar, sum->scalar, modular_order);
}

/* For an addend with Z = 1, and a `sum` that is finite and differs from it. */
NO_INLINE static void tracked_add_distinct(tracked_point *sum, const tracked_point *addend) {
  point_add_distinct(&sum->point, &addend->point.xy, CONSTANT_TIME);
  words_add_modulo(sum->scalar, sum->scalar, addend->scalar, modular_order);
}

/* For an addend with Z = 1, which is overwritten, and any `sum`. */
NO_INLINE static void tracked_add(tracked_point *sum, tracked_point *addend) {
  const uint32_t infinite_mask = field_get_zero_mask(&sum->point.z);
  tracked_add_distinct(sum, addend);
  tracked_copy_masked(sum, addend, infinite_mask);
  const uint32_t equal_mask = field_get_zero_mask(&sum->point.z) &
                              field_get_equal_mask(&sum->point.xy.x, &field_zero, CONSTANT_TIME);
  tracked_double(addend);
  tracked_copy_masked(sum, addend, equal_mask);
}

/* Writes a table entry. It is a function, so that a wrong `tracked` affects both of its parts. */
NO_INLINE static void tracked_pack(uint32_t *entry, const tracked_point *tracked) {
  for (size_t i = 0; i < CURVE_WORDS; i++) {
    entry[PACKED_POINT_WORDS + i] = tracked->scalar[i];
  }
  point_pack(entry, &tracked->point.xy);
}

/* Reads one number from each of `count` entries, and keeps that of entry `index`. */
NO_INLINE static void select_number(uint32_t *number, const uint32_t *table, uint32_t count,
                                    uint32_t index) {
  uint32_t selected[CURVE_WORDS];
  HOT_UNROLL
  for (size_t i = 0; i < CURVE_WORDS; i++) {
    selected[i] = 0;
  }
  for (uint32_t entry = 0; entry < count; entry++, table += TRACKED_ENTRY_WORDS) {
    const uint32_t mask = expand_to_mask(apply_secret_barrier((entry ^ index) - 1) >> 31);
    HOT_UNROLL
    for (size_t i = 0; i < CURVE_WORDS; i++) {
      selected[i] |= table[i] & mask;
    }
  }
  HOT_UNROLL
  for (size_t i = 0; i < CURVE_WORDS; i++) {
    number[i] = selected[i];
  }
}

/* Sets `result` to the multiple that `digit` stands for, with Z = 1. */
NO_INLINE static void tracked_look_up(tracked_point *result, const uint32_t *table, uint32_t count,
                                      comb_digit digit) {
  uint32_t entry[TRACKED_ENTRY_WORDS];
  for (size_t start = 0; start < TRACKED_ENTRY_WORDS; start += CURVE_WORDS) {
    select_number(entry + start, table + start, count, digit.index);
  }
  field_unpack(&result->point.xy.x, entry);
  result->point.z = field_one;

  /* y and the scalar are adjacent, so that one copy negates both. */
  uint32_t *const y = entry + CURVE_WORDS;
  uint32_t *const scalar = entry + PACKED_POINT_WORDS;
  uint32_t negated[2 * CURVE_WORDS];
  words_subtract(negated, field_modulus_words, y);
  words_subtract(negated + CURVE_WORDS, modular_order, scalar);
  words_copy_masked(y, negated, sizeof negated, digit.negative_mask);
  /* After a skip in the next call, no -y may replace y: neither `negated`, nor the y of
   * the previous digit. */
  *(volatile uint32_t *)negated = 0;
  *(volatile aliasing_word *)&result->point.xy.y = 0;
  field_unpack(&result->point.xy.y, y);
  for (size_t i = 0; i < CURVE_WORDS; i++) {
    result->scalar[i] = scalar[i];
  }
}

/* Converts to affine coordinates, and leaves Z as it is. A fault can negate an inverse, which would
 * negate the point. So 1/Z is taken as Z * (1/Z)^2. */
static FORCE_INLINE void tracked_to_affine(tracked_point *tracked, field_timing timing) {
  jacobian_point *const point = &tracked->point;
  field_element inverse;
  field_invert(&inverse, &point->z, timing);
  field_call_multiply(&inverse, &inverse, &inverse, timing);
  field_call_multiply(&inverse, &inverse, &point->z, timing);
  point_scale(&point->xy, &point->xy, &inverse, timing);
}

/* Writes the affine coordinates of `product`, in the ordinary representation, and its scalar. */
NO_INLINE static void tracked_export(uint32_t *x, uint32_t *y, uint32_t *scalar,
                                     tracked_point *product) {
  const affine_point *const point = &product->point.xy;
  tracked_to_affine(product, CONSTANT_TIME);
  export_coordinate(x, &point->x, &export_factors.x, CONSTANT_TIME);
  export_coordinate(y, &point->y, &export_factors.y, CONSTANT_TIME);
  for (size_t i = 0; i < CURVE_WORDS; i++) {
    scalar[i] = product->scalar[i];
  }
}

/* Returns whether the exported (x, y) is on the curve, which covers the conversion too. */
NO_INLINE static bool is_result_on_curve(const uint32_t *x, const uint32_t *y) {
  affine_point point;
  field_element y_squared;
  uint32_t is_valid = import_coordinate(&point.x, x, &import_factors.x, CONSTANT_TIME);
  is_valid &= import_coordinate(&point.y, y, &import_factors.y, CONSTANT_TIME);
  compute_y_squared(&y_squared, &point.x, CONSTANT_TIME);
  field_multiply_secret(&point.y, &point.y, &point.y);
  return declassify_nonzero(is_valid & field_get_equal_mask(&point.y, &y_squared, CONSTANT_TIME));
}

#endif
