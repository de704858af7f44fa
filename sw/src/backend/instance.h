/* What code that is instantiated for one curve has beside generated/CURVE/parameters.h. */
#ifndef ECDSA_BACKEND_INSTANCE_H
#define ECDSA_BACKEND_INSTANCE_H

#include "encoding/curve.h"
#include "encoding/point.h"
#include "encoding/prepared_key.h"

/* The ecdsa_curve of this translation unit. */
#define THIS_CURVE (&CURVE_OBJECT)

enum {
  CURVE_KEY_BYTES = 1 + 2 * CURVE_FIELD_BYTES,
  CURVE_SIGNATURE_BYTES = 2 * CURVE_SCALAR_BYTES,
};

/* x and y, or r and s. */
typedef struct {
  uint32_t first[CURVE_WORDS], second[CURVE_WORDS];
} number_pair;

/* Second copies of a multiplication's arguments, stored on entry: see common/redundant_span.h. A
 * call that passes the arguments on stores them twice, or else one move could supply both of their
 * uses. */
typedef struct {
  const uint8_t *volatile d;
  const uint8_t *volatile point; /* null for G */
} argument_copies;

static inline bool are_pairs_equal(const number_pair *a, const number_pair *b) {
  return ecdsa_are_numbers_equal(a->first, b->first, CURVE_WORDS) &&
         ecdsa_are_numbers_equal(a->second, b->second, CURVE_WORDS);
}

static inline void read_scalar(uint32_t *scalar, const uint8_t *bytes) {
  ecdsa_read_number(scalar, CURVE_WORDS, bytes, CURVE_SCALAR_BYTES);
}

/* Writes the point of a prepared key in CURVE_KEY_BYTES bytes. */
static inline void write_prepared_point(uint8_t *key, const uint32_t *prepared) {
  const uint32_t *const x = prepared + PREPARED_HEADER_WORDS;
  /* If the next call is skipped, the old contents of the stack must not serve as the key. */
  ecdsa_wipe(key, CURVE_KEY_BYTES);
  ecdsa_write_point(key, CURVE_FIELD_BYTES, x, x + CURVE_WORDS);
}

#endif
