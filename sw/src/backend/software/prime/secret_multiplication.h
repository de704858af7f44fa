/* Multiplication by a secret scalar, read as comb digits (digits.h).
 *
 * Most additions can use the formula for distinct points. With c doublings still to come, the sum
 * and the addend are multiples by signed sums of different powers of 2 below 2^(length - c). The
 * sum, and its sum with and difference from the addend, are therefore nonzero multiples, and they
 * are below n if c > length - CURVE_ORDER_BITS. */
#ifndef ECDSA_PRIME_SECRET_MULTIPLICATION_H
#define ECDSA_PRIME_SECRET_MULTIPLICATION_H

#include "backend/software/prime/tracked_point.h"

#include CURVE_HEADER(signing_table.h)

enum {
  /* k * G. The positions between two teeth are divided among SIGNING_BLOCKS tables. */
  SIGNING_SPACING = (CURVE_ORDER_BITS + SIGNING_TEETH - 1) / SIGNING_TEETH,
  SIGNING_LENGTH = SIGNING_TEETH * SIGNING_SPACING,
  SIGNING_COLUMNS = (SIGNING_SPACING + SIGNING_BLOCKS - 1) / SIGNING_BLOCKS,
  SIGNING_ENTRY_COUNT = 1 << (SIGNING_TEETH - 1),

  /* The terms from 2^(CURVE_ORDER_BITS - 1) up have fixed signs, and add up to that power. They are
   * in the first columns of the last block. If those all come before the columns in doubt, the
   * bound above holds with length = CURVE_ORDER_BITS, and only column 0 remains. */
  SIGNING_FIXED_TERMS = SIGNING_LENGTH - CURVE_ORDER_BITS + 1,
  SIGNING_LAST_BLOCK_COLUMNS = SIGNING_SPACING - (SIGNING_BLOCKS - 1) * SIGNING_COLUMNS,
  SIGNING_GENERAL_COLUMNS = SIGNING_LAST_BLOCK_COLUMNS >= 2 * SIGNING_FIXED_TERMS
      ? 1
      : SIGNING_FIXED_TERMS,

  /* k * P. A comb with adjacent teeth is a fixed window, and its table the odd multiples of P. */
  AGREEMENT_TEETH = 4,
  AGREEMENT_DIGITS = (CURVE_ORDER_BITS + AGREEMENT_TEETH - 1) / AGREEMENT_TEETH,
  AGREEMENT_ENTRY_COUNT = 1 << (AGREEMENT_TEETH - 1),
};

/* The table of k * P, 31 field elements, and the kernels' spills and the saved registers. */
#define GROUP_SECRET_STACK_BYTES                                                               \
  (sizeof(uint32_t[AGREEMENT_ENTRY_COUNT][TRACKED_ENTRY_WORDS]) + 31 * sizeof(field_element) + \
   128 * sizeof(uintptr_t))

static FORCE_INLINE void add_digit(tracked_point *sum, tracked_point *addend, bool may_be_special) {
  if (may_be_special) {
    tracked_add(sum, addend);
  } else {
    tracked_add_distinct(sum, addend);
  }
}

typedef struct {
  comb_scalar scalar;
  tracked_point sum;
  int column; /* the next to add */
} group_base_product;

NO_INLINE static void group_begin_base_product(group_base_product *product, const uint32_t *k) {
  load_comb_scalar(&product->scalar, k);
  product->column = SIGNING_COLUMNS - 1;
}

NO_INLINE static bool group_step_base_product(group_base_product *product) {
  const comb_shape shape = {SIGNING_TEETH, SIGNING_SPACING, SIGNING_LENGTH};
  const int column = product->column--;
  const uint32_t *table = signing_table;
  tracked_point addend;
  for (int position = column; position < SIGNING_SPACING; position += SIGNING_COLUMNS) {
    const bool is_first = position == SIGNING_COLUMNS - 1;
    tracked_look_up(is_first ? &product->sum : &addend, table, SIGNING_ENTRY_COUNT,
                    read_comb_digit(&product->scalar, shape, position));
    if (!is_first) {
      add_digit(&product->sum, &addend, column < SIGNING_GENERAL_COLUMNS);
    }
    table += (size_t)SIGNING_ENTRY_COUNT * TRACKED_ENTRY_WORDS;
  }
  if (column > 0) {
    tracked_double(&product->sum);
  }
  return column <= 0;
}

/* The checks are separate calls, so that a fault in an argument of the multiplication does not
 * affect them too. */
static FORCE_INLINE uint32_t export_checked_product(uint32_t *x, uint32_t *y,
                                                    tracked_point *product, const uint32_t *k) {
  uint32_t consumed[CURVE_WORDS];
  tracked_export(x, y, consumed, product);
  return is_result_on_curve(x, y) && ecdsa_are_numbers_equal(consumed, k, CURVE_WORDS)
             ? STEP_COMPLETE
             : ECDSA_FAULT;
}

static FORCE_INLINE uint32_t group_finish_base_product(uint32_t *x, uint32_t *y,
                                                       group_base_product *product,
                                                       const uint32_t *k) {
  return export_checked_product(x, y, &product->sum, k);
}

/* The first steps write P, 3P, 5P and so on to the table, and each of the others adds one digit. */
typedef struct {
  uint32_t table[AGREEMENT_ENTRY_COUNT * TRACKED_ENTRY_WORDS];
  comb_scalar scalar;
  tracked_point sum;
  tracked_point addend; /* 2P while the table is built */
  unsigned step_index;
} group_point_product;

NO_INLINE static void normalize_public_point(tracked_point *tracked) {
  tracked_to_affine(tracked, VARIABLE_TIME);
  tracked->point.z = field_one;
}

NO_INLINE static bool group_begin_point_product(group_point_product *product, const uint32_t *k,
                                                const uint8_t *point) {
  tracked_point *const sum = &product->sum;
  /* Before the decoding, so that a fault that repeats what follows cannot reset it. */
  for (size_t i = 0; i < CURVE_WORDS; i++) {
    sum->scalar[i] = i == 0;
  }
  if (!point_decode_var(&sum->point.xy, product->table, product->table + CURVE_WORDS, point)) {
    return false;
  }
  sum->point.z = field_one;
  product->addend = *sum;
  product->step_index = 0;
  load_comb_scalar(&product->scalar, k);
  return true;
}

/* The multiples are public. Each is computed as a tracked point, at the cost of one inversion, so
 * that no fault can pair it with another's scalar. */
NO_INLINE static void write_agreement_entry(group_point_product *product, size_t index) {
  tracked_point *const multiple = &product->sum;
  tracked_point *const twice = &product->addend;
  if (index == 0) {
    tracked_double(twice);
    normalize_public_point(twice);
  } else {
    tracked_add_distinct(multiple, twice);
    normalize_public_point(multiple);
  }
  tracked_pack(product->table + index * TRACKED_ENTRY_WORDS, multiple);
}

NO_INLINE static bool group_step_point_product(group_point_product *product) {
  const comb_shape shape = {AGREEMENT_TEETH, 1, AGREEMENT_TEETH * AGREEMENT_DIGITS};
  const unsigned step_index = product->step_index++;
  if (step_index < AGREEMENT_ENTRY_COUNT) {
    write_agreement_entry(product, step_index);
    return false;
  }
  const bool is_first = step_index == AGREEMENT_ENTRY_COUNT;
  const int position =
      shape.length - AGREEMENT_TEETH * (int)(step_index - AGREEMENT_ENTRY_COUNT + 1);
  tracked_look_up(is_first ? &product->sum : &product->addend, product->table,
                  AGREEMENT_ENTRY_COUNT, read_comb_digit(&product->scalar, shape, position));
  if (!is_first) {
    for (unsigned i = 0; i < AGREEMENT_TEETH; i++) {
      tracked_double(&product->sum);
    }
    add_digit(&product->sum, &product->addend, position == 0);
  }
  return position <= 0;
}

/* Decodes `point` again, since a misread x may be valid too. */
NO_INLINE static bool is_base_point(const uint32_t *base_x, const uint8_t *point) {
  affine_point decoded;
  uint32_t packed[PACKED_POINT_WORDS];
  if (!point_decode_var(&decoded, packed, packed + CURVE_WORDS, point)) {
    return false;
  }
  point_pack(packed, &decoded);
  return ecdsa_are_numbers_equal(packed, base_x, CURVE_WORDS);
}

static FORCE_INLINE uint32_t group_finish_point_product(uint32_t *x, group_point_product *product,
                                                        const uint32_t *k, const uint8_t *point) {
  uint32_t y[CURVE_WORDS];
  /* First, because a fault in its decoding could overwrite a result that has been checked. */
  if (!is_base_point(product->table, point)) {
    return ECDSA_FAULT;
  }
  return export_checked_product(x, y, &product->sum, k);
}

#endif
