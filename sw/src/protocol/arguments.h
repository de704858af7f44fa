/* The checks that precede the back end. They are inline, since on the fastest coprocessors every
 * cycle before the start counts. */
#ifndef ECDSA_PROTOCOL_ARGUMENTS_H
#define ECDSA_PROTOCOL_ARGUMENTS_H

#include "backend/instance.h"
#include "encoding/scalar.h"

/* Precedes each definition, so that the compiler checks it against the public prototype. NO_INLINE
 * is for zero_saved_registers under link-time optimization. */
#define DECLARE_INSTANCE(function) NO_INLINE __typeof__(ecdsa_##function) INSTANCE(function)

/* Returns from an instance whose operation the hardware lacks. The fallback is linked only on
 * request: see api/fallback.c. */
#ifdef BACKEND_IS_COPROCESSOR
#define RETURN_UNSUPPORTED(type, function, arguments)                                    \
  do {                                                                                   \
    extern __typeof__(ecdsa_##function) ecdsa_fallback_##function __attribute__((weak)); \
    if (ecdsa_fallback_##function != NULL) {                                             \
      return ecdsa_fallback_##function arguments;                                        \
    }                                                                                    \
    return (type){ECDSA_UNSUPPORTED};                                                    \
  } while (false)
#else
#define RETURN_UNSUPPORTED(type, function, arguments) \
  return (void)curve, (type) { ECDSA_UNSUPPORTED }
#endif

/* api/ has compared the curve already. After a skipped instruction there, this second check
 * prevents the use of a private key on another curve. A public key would be invalid there. */
static inline bool is_this_curve(const ecdsa_curve *curve) { return LIKELY(curve == THIS_CURVE); }

static inline bool is_valid_digest(const uint8_t *digest, size_t len) {
  return digest != NULL && len >= ECDSA_DIGEST_MIN_SIZE && len <= ECDSA_DIGEST_MAX_SIZE;
}

static inline bool is_valid_output(const void *output, size_t capacity, size_t required_size) {
  return LIKELY(output != NULL) && LIKELY(capacity >= required_size);
}

static inline bool is_encoded_point(const uint8_t *key, size_t key_len) {
  return is_sec1_point(CURVE_FIELD_BYTES, key, key_len);
}

static inline bool are_operands_encoded(const uint8_t *key, size_t key_len, size_t sig_len) {
  return LIKELY(sig_len == CURVE_SIGNATURE_BYTES) && is_encoded_point(key, key_len);
}

/* Returns `key_error`, unless the signature is bad too: that code takes precedence. */
static inline uint32_t select_operand_error(const uint8_t *sig, size_t sig_len,
                                            uint32_t key_error) {
  return sig_len == CURVE_SIGNATURE_BYTES && ecdsa_is_signature_in_range(THIS_CURVE, sig)
             ? key_error
             : ECDSA_BAD_SIGNATURE;
}

#endif
