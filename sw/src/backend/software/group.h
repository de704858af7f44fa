/* The group interface: all that the software back end needs from a family of curves.
 *
 * binary/group.h and prime/group.h implement it for the curve of the current translation unit,
 * whose generated/CURVE/parameters.h defines the CURVE_ macros. Each defines `group_combination`
 * (the state of u1 * G + u2 * Q), `group_base_product` (of k * G), `group_point_product` (of k * P)
 * and GROUP_TABLE_WORDS. No state has pointers into itself.
 *
 * A number is CURVE_WORDS words, least significant first, in its ordinary representation. A `point`
 * is a SEC 1 encoding whose length and prefix the caller has checked. */
#ifndef ECDSA_BACKEND_SOFTWARE_GROUP_H
#define ECDSA_BACKEND_SOFTWARE_GROUP_H

#include "backend/instance.h"
#include "common/guarded_output.h"

#if CURVE_IS_BINARY
#include "backend/software/binary/group.h"
#else
#include "backend/software/prime/group.h"
#endif

/* ---- Public values: the time may depend on them ---- */

/* Decompresses `point` if necessary. Returns whether it is on the curve and has order n. */
static bool group_decode_point(uint32_t *x, uint32_t *y, const uint8_t *point);

/* Returns the low bit of the compressed prefix (SEC 1, section 2.3.3) of a validated (x, y). */
static bool group_compute_y_bit(const uint32_t *x, const uint32_t *y);

/* Sets Q, and discards any earlier result. Returns false if group_decode_point would. */
static bool group_set_point(group_combination *combination, const uint8_t *point);

/* Writes the GROUP_TABLE_WORDS words of a prepared key's table, for a validated (x, y). They are a
 * stored format: the same values in every library, on every processor. */
static void group_build_table(uint32_t *table, const uint32_t *x, const uint32_t *y);

#if GROUP_USES_TABLE /* 0 with ECDSA_COMPACT */
/* As group_set_point, for the Q of `table`. The table must outlive the combination. */
static void group_set_table(group_combination *combination, const uint32_t *table);
#endif

/* Sets u1 = e/s and u2 = r/s. r and s are in [1, n-1], and e is below 2^CURVE_ORDER_BITS.
 * The work is at most that of one step. */
static void group_begin_combination(group_combination *combination, const uint32_t *e,
                                    const uint32_t *r, const uint32_t *s);

/* Does a bounded amount of work. Returns true once u1 * G + u2 * Q is complete. */
static bool group_step_combination(group_combination *combination);

/* Returns whether a nonzero multiple of G was added. A fault that loses u1 must not go unnoticed,
 * since anyone can forge a signature for u1 = 0. */
static bool group_has_base_term(const group_combination *combination);

/* Returns 1 if the result is finite and its x is r modulo n, otherwise 0. The caller calls it twice
 * as a fault countermeasure, so it must not change the combination. */
static uint32_t group_compare_x(const group_combination *combination, const uint32_t *r);

/* ---- Secrets ----
 *
 * k and d are in [1, n-1]. No branch, address or multiplier latency depends on them. The caller
 * wipes GROUP_SECRET_STACK_BYTES of stack, which must cover one product and the deepest of these
 * functions, at -O2 or -Os on any processor.
 *
 * A product is begun, stepped until a step returns true, and finished; each does a bounded amount
 * of work. Finishing returns ECDSA_FAULT unless the result is on the curve and the digits that were
 * consumed add up to k. So after one skipped instruction, STEP_COMPLETE implies the right result.
 */

/* (x, y) = k * G. */
static void group_begin_base_product(group_base_product *product, const uint32_t *k);
static bool group_step_base_product(group_base_product *product);
static uint32_t group_finish_base_product(uint32_t *x, uint32_t *y, group_base_product *product,
                                          const uint32_t *k);

/* x = the x of k * `point`. Beginning returns false if group_decode_point would. */
static bool group_begin_point_product(group_point_product *product, const uint32_t *k,
                                      const uint8_t *point);
static bool group_step_point_product(group_point_product *product);
static uint32_t group_finish_point_product(uint32_t *x, group_point_product *product,
                                           const uint32_t *k, const uint8_t *point);

/* s = (e + r * d) / k modulo n, for e and r below n. It needs no fault check of its own: the caller
 * computes each signature twice. */
static void group_compute_s(uint32_t *s, const uint32_t *e, const uint32_t *r, const uint32_t *d,
                            const uint32_t *k);

#endif
