/* The Diffie-Hellman primitives of SEC 1, sections 3.3.1 and 3.3.2. */
#ifndef ECDSA_PROTOCOL_KEY_AGREEMENT_H
#define ECDSA_PROTOCOL_KEY_AGREEMENT_H

#include "protocol/private_call.h"

/* Takes the `code` of the multiplication. Writes and confirms the x of `point`, which was marked as
 * unwritten before it was computed. `secret_copy` is `secret`, stored before the multiplication. */
static FORCE_INLINE uint32_t release_secret(uint32_t code, const number_pair *point,
                                            guarded_output *secret,
                                            const redundant_address *secret_copy) {
  if (code != STEP_COMPLETE) {
    return code;
  }
  if (*secret_copy != secret || !is_written(point)) {
    return ECDSA_FAULT;
  }
  ecdsa_write_number(secret->bytes, CURVE_FIELD_BYTES, point->first);
  return confirm_output(is_output_equal(secret->checked_bytes, CURVE_FIELD_BYTES, point->first),
                        secret, CURVE_FIELD_BYTES);
}

HOLDS_SECRETS static uint32_t compute_secret(const uint8_t *private_key,
                                             const argument_copies *copies, const uint8_t *peer_key,
                                             size_t peer_key_len, guarded_output *secret) {
  if (!is_encoded_point(peer_key, peer_key_len)) {
    return is_private_key_in_range(private_key) ? ECDSA_BAD_KEY : ECDSA_BAD_PRIVATE_KEY;
  }
  const redundant_address secret_copy = secret;
  number_pair point;
  mark_unwritten(&point);
  const uint32_t code = backend_multiply_point(&point, private_key, copies, peer_key);
  return release_secret(code, &point, secret, &secret_copy);
}

static FORCE_INLINE bool are_ecdh_arguments_valid(const ecdsa_curve *curve, const uint8_t *peer_key,
                                                  const uint8_t *secret, size_t secret_capacity) {
  return is_this_curve(curve) && peer_key != NULL &&
         is_valid_output(secret, secret_capacity, CURVE_FIELD_BYTES);
}

DECLARE_INSTANCE(ecdh);
ecdsa_status INSTANCE(ecdh)(const ecdsa_curve *curve, const uint8_t *private_key,
                            size_t private_key_len, const uint8_t *peer_key, size_t peer_key_len,
                            uint8_t *secret, size_t secret_capacity) {
  zero_saved_registers();
  const argument_copies arguments = {private_key, peer_key};
  const argument_copies copies = {private_key, peer_key};
  guarded_output output = GUARD_OUTPUT(secret);
  if (private_key == NULL || !are_ecdh_arguments_valid(curve, peer_key, secret, secret_capacity)) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  if (!supports_private_keys()) {
    RETURN_UNSUPPORTED(
        ecdsa_status, ecdh,
        (curve, private_key, private_key_len, peer_key, peer_key_len, secret, secret_capacity));
  }
  if (private_key_len != CURVE_SCALAR_BYTES) {
    return (ecdsa_status){ECDSA_BAD_PRIVATE_KEY};
  }
  uint32_t code;
  if (LIKELY(backend_has_slots()) && LIKELY(is_encoded_point(peer_key, peer_key_len))) {
    code = backend_write_secret(&output, arguments.d, &copies, arguments.point);
  } else {
    code = compute_secret(arguments.d, &copies, arguments.point, peer_key_len, &output);
    wipe_private_call();
  }
  return (ecdsa_status){get_confirmed_code(code, &output)};
}

#if CURVE_COFACTOR > 1

_Static_assert(CURVE_COFACTOR == 2 && CURVE_ORDER_BITS < 32 * CURVE_WORDS,
               "double_private_key needs a cofactor of 2, and a spare bit above n");

/* Sets `doubled` to 2d modulo n, or to 0 if d is outside [1, n-1]. */
NO_INLINE static void double_private_key(uint32_t *doubled, const uint8_t *private_key) {
  read_scalar(doubled, private_key);
  const uint32_t mask = expand_to_mask(is_scalar_in_range(THIS_CURVE, doubled));
  uint32_t carry = 0;
  for (size_t i = 0; i < CURVE_WORDS; i++) {
    const uint32_t word = doubled[i] & mask;
    doubled[i] = word << 1 | carry;
    carry = word >> 31;
  }
  ecdsa_reduce_once(doubled, THIS_CURVE->order, CURVE_WORDS);
}

/* A valid Q has order n, so h * d * Q is plain ECDH with the key h * d modulo n. That key is
 * computed from both copies of its address. Returns whether they agree. */
static FORCE_INLINE bool scale_private_key(uint8_t *scaled_key, const uint8_t *private_key,
                                           const argument_copies *copies) {
  uint32_t doubled[CURVE_WORDS];
  double_private_key(doubled, private_key);
  ecdsa_write_number(scaled_key, CURVE_SCALAR_BYTES, doubled);
  double_private_key(doubled, copies->d);
  return is_output_equal(scaled_key, CURVE_SCALAR_BYTES, doubled);
}

HOLDS_SECRETS static ecdsa_status compute_cofactor_secret(
    const ecdsa_curve *curve, const uint8_t *private_key, const argument_copies *copies,
    const uint8_t *peer_key, size_t peer_key_len, guarded_output *secret, size_t secret_capacity) {
  /* A callee that skips the allocation of its frame overwrites the padding, not the key. */
  struct {
    uintptr_t padding[16];
    uint8_t key[CURVE_SCALAR_BYTES];
  } scaled;
  if (!scale_private_key(scaled.key, private_key, copies)) {
    return (ecdsa_status){ECDSA_FAULT};
  }
  const ecdsa_status status = INSTANCE(ecdh)(curve, scaled.key, sizeof scaled.key, peer_key,
                                             peer_key_len, secret->bytes, secret_capacity);
  const bool has_same_arguments =
      peer_key == copies->point && secret->bytes == secret->checked_bytes;
  secret->code = has_same_arguments ? status.code : ECDSA_FAULT;
  return status;
}

#endif

DECLARE_INSTANCE(ecdh_cofactor);
ecdsa_status INSTANCE(ecdh_cofactor)(const ecdsa_curve *curve, const uint8_t *private_key,
                                     size_t private_key_len, const uint8_t *peer_key,
                                     size_t peer_key_len, uint8_t *secret, size_t secret_capacity) {
#if CURVE_COFACTOR > 1
  zero_saved_registers();
  const argument_copies copies = {private_key, peer_key};
  guarded_output output = GUARD_OUTPUT(secret);
  if (private_key != NULL && private_key_len == CURVE_SCALAR_BYTES) {
    if (are_ecdh_arguments_valid(curve, peer_key, secret, secret_capacity) &&
        supports_private_keys() && backend_is_busy()) {
      return (ecdsa_status){ECDSA_BUSY};
    }
    const ecdsa_status status = compute_cofactor_secret(curve, private_key, &copies, peer_key,
                                                        peer_key_len, &output, secret_capacity);
    wipe_private_call();
    return (ecdsa_status){get_confirmed_code(status.code, &output)};
  }
  /* The plain call selects the error code. No single fault may turn it into a success. */
  private_key_len = 0;
#endif
  return INSTANCE(ecdh)(curve, private_key, private_key_len, peer_key, peer_key_len, secret,
                        secret_capacity);
}

#endif
