#include "encoding/scalar.h"

#ifdef __OPTIMIZE_SIZE__

/* Verification links both functions anyway. */
static bool is_encoded_scalar_in_range(const ecdsa_curve *curve, const uint8_t *scalar) {
  uint32_t words[MAX_SCALAR_SIZE / WORD_SIZE + 1];
  ecdsa_read_number(words, curve->word_count, scalar, curve->scalar_size);
  return is_scalar_in_range(curve, words);
}

#else

static bool is_encoded_scalar_in_range(const ecdsa_curve *curve, const uint8_t *scalar) {
  size_t len = curve->scalar_size;
  for (; len > 1 && *scalar == 0; len--) {
    scalar++;
  }
  return is_minimal_scalar_in_range(curve, scalar, len);
}

#endif

bool ecdsa_is_signature_in_range(const ecdsa_curve *curve, const uint8_t *sig) {
  for (size_t i = 0; i < 2; i++, sig += curve->scalar_size) {
    if (!is_encoded_scalar_in_range(curve, sig)) {
      return false;
    }
  }
  return true;
}

void ecdsa_read_digest(const ecdsa_curve *curve, uint32_t *e, const uint8_t *digest, size_t len) {
  const size_t size = curve->scalar_size;
  ecdsa_read_number(e, curve->word_count, digest, len < size ? len : size);
  if (len >= size) {
    ecdsa_shift_number_right(e, curve->word_count, (unsigned)(8 * size) - curve->order_bits);
  }
}
