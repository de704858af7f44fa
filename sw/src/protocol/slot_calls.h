/* The calls on key slots that take a curve. The software fallback does not apply to them. */
#ifndef ECDSA_PROTOCOL_SLOT_CALLS_H
#define ECDSA_PROTOCOL_SLOT_CALLS_H

#include "backend/slots.h"
#include "protocol/key_agreement.h"
#include "protocol/key_pair.h"
#include "protocol/sign.h"

/* Returns ECDSA_OK if `are_arguments_valid`, and the hardware has this curve and `slot`. */
static FORCE_INLINE uint32_t check_slot_call(bool are_arguments_valid, uint32_t slot) {
  if (!LIKELY(are_arguments_valid)) {
    return ECDSA_BAD_ARGUMENT;
  }
  const uint32_t code = LIKELY(backend_has_slots()) ? check_slot_index(slot) : ECDSA_UNSUPPORTED;
  return LIKELY(code == ECDSA_OK) && !LIKELY(backend_has_curve()) ? ECDSA_UNSUPPORTED : code;
}

/* ---- Filling a slot ----
 *
 * These calls have no output, so their guarded_output holds only the code. */

HOLDS_SECRETS static uint32_t import_key(const redundant_word *slot, const uint8_t *private_key,
                                         const argument_copies *copies, guarded_output *result) {
  if (!is_private_key_in_range(private_key)) {
    return ECDSA_BAD_PRIVATE_KEY;
  }
  return result->code = backend_import_key(slot, private_key, copies);
}

DECLARE_INSTANCE(import_slot_key);
ecdsa_status INSTANCE(import_slot_key)(const ecdsa_curve *curve, uint32_t slot,
                                       const uint8_t *private_key, size_t private_key_len) {
  zero_saved_registers();
  const redundant_word index = REDUNDANT_WORD(slot);
  const argument_copies arguments = {private_key, NULL};
  const argument_copies copies = {private_key, NULL};
  guarded_output result = GUARD_OUTPUT(NULL);
  uint32_t code = check_slot_call(is_this_curve(curve) && private_key != NULL, slot);
  if (code != ECDSA_OK) {
    return (ecdsa_status){get_confirmed_code(code, &result)};
  }
  if (private_key_len != CURVE_SCALAR_BYTES) {
    return (ecdsa_status){ECDSA_BAD_PRIVATE_KEY};
  }
  if (backend_is_busy()) {
    return (ecdsa_status){ECDSA_BUSY};
  }
  code = import_key(&index, arguments.d, &copies, &result);
  wipe_private_call();
  return (ecdsa_status){get_confirmed_code(code, &result)};
}

HOLDS_SECRETS static uint32_t generate_and_import_key(const redundant_word *slot,
                                                      ecdsa_random_source *source,
                                                      void *source_context,
                                                      guarded_output *result) {
  _Alignas(uint32_t) uint8_t candidate[CURVE_SCALAR_BYTES];
  const argument_copies copies = {candidate, NULL};
  uint32_t d[CURVE_WORDS];
  if (!draw_private_key(source, source_context, candidate, d)) {
    return ECDSA_RANDOM_FAILED;
  }
  return is_output_equal(copies.d, CURVE_SCALAR_BYTES, d)
             ? import_key(slot, candidate, &copies, result)
             : ECDSA_FAULT;
}

DECLARE_INSTANCE(generate_slot_key);
ecdsa_status INSTANCE(generate_slot_key)(const ecdsa_curve *curve, uint32_t slot,
                                         ecdsa_random_source *source, void *source_context) {
  zero_saved_registers();
  const redundant_word index = REDUNDANT_WORD(slot);
  guarded_output result = GUARD_OUTPUT(NULL);
  uint32_t code = check_slot_call(is_this_curve(curve) && source != NULL, slot);
  if (code == ECDSA_OK && backend_is_busy()) {
    code = ECDSA_BUSY;
  }
  if (code == ECDSA_OK) {
    code = generate_and_import_key(&index, source, source_context, &result);
    wipe_key_generation();
  }
  return (ecdsa_status){get_confirmed_code(code, &result)};
}

/* ---- Using a slot ---- */

DECLARE_INSTANCE(public_key_with_slot);
ecdsa_status INSTANCE(public_key_with_slot)(const ecdsa_curve *curve, uint32_t slot, uint8_t *key,
                                            size_t key_capacity) {
  zero_saved_registers();
  const redundant_word index = REDUNDANT_WORD(slot);
  guarded_output output = GUARD_OUTPUT(key);
  uint32_t code = check_slot_call(
      is_this_curve(curve) && is_valid_output(key, key_capacity, CURVE_KEY_BYTES), slot);
  if (LIKELY(code == ECDSA_OK)) {
    code = backend_write_slot_public_key(&output, &index);
  }
  return (ecdsa_status){get_confirmed_code(code, &output)};
}

static uint32_t sign_slot_request(const volatile signing_request requests[2],
                                  const ecdsa_curve *curve, guarded_output *sig,
                                  size_t sig_capacity) {
  const volatile signing_request *const request = &requests[0];
  uint32_t code = check_slot_call(are_signing_arguments_valid(request, curve, sig, sig_capacity),
                                  request->slot);
  if (LIKELY(code == ECDSA_OK)) {
    code = backend_has_signer(request->hash) ? backend_write_signature(sig, requests)
                                             : ECDSA_UNSUPPORTED;
  }
  return get_confirmed_code(code, sig);
}

/* On RV32, the output pointer of these calls arrives in a register. */
#define SLOT_KEY_PARAMETERS uint32_t slot
#define SLOT_KEY_ARGUMENTS slot
#define SLOT_KEY_OUTPUT uint8_t *

#define DEFINE_SLOT_SIGNING_CALLS(function, compute_e)                                             \
  DECLARE_INSTANCE(function##_with_slot);                                                          \
  ecdsa_status INSTANCE(function##_with_slot)(const ecdsa_curve *curve, const ecdsa_hash *hash,    \
                                              uint32_t slot, const uint8_t *data, size_t data_len, \
                                              const uint8_t *entropy, size_t entropy_len,          \
                                              uint8_t *sig, size_t sig_capacity) {                 \
    zero_saved_registers();                                                                        \
    volatile signing_request requests[2];                                                          \
    STORE_REQUEST(requests[0], compute_e, NULL, 0, slot);                                          \
    STORE_REQUEST(requests[1], compute_e, NULL, 0, slot);                                          \
    guarded_output output = GUARD_OUTPUT(sig);                                                     \
    return (ecdsa_status){sign_slot_request(requests, curve, &output, sig_capacity)};              \
  }                                                                                                \
  DEFINE_DER_CALL(function##_der_with_slot, function##_with_slot, SLOT_KEY)

DEFINE_SLOT_SIGNING_CALLS(sign_digest, convert_digest)
DEFINE_SLOT_SIGNING_CALLS(sign_message, convert_message)

/* The key cannot be scaled by the cofactor h, so the point is: one run with the public multiplier h
 * validates Q, and gives the x of h * Q. Either y of that point leads to the same secret. */
static inline uint32_t write_slot_cofactor_secret(guarded_output *output,
                                                  const redundant_word *slot,
                                                  const argument_copies *copies,
                                                  const uint8_t *peer_key) {
  static const uint8_t cofactor[CURVE_SCALAR_BYTES] = {[CURVE_SCALAR_BYTES - 1] = CURVE_COFACTOR};
  uint8_t scaled_point[1 + CURVE_FIELD_BYTES];
  guarded_output x = GUARD_OUTPUT(scaled_point + 1);
  /* Read from memory, since the compiler would compute both copies of the address only once. */
  static const uint8_t *const address = cofactor;
  const argument_copies scaling_copies = {*(const uint8_t *const volatile *)&address,
                                          copies->point};
  const argument_copies scaled_copies = {NULL, scaled_point};
  const uint32_t code =
      get_confirmed_code(backend_write_secret(&x, cofactor, &scaling_copies, peer_key), &x);
  if (code != ECDSA_OK) {
    return confirm_failure(code);
  }
  if (x.checked_bytes != scaled_copies.point + 1) {
    return ECDSA_FAULT;
  }
  scaled_point[0] = SEC1_COMPRESSED_EVEN;
  return backend_write_slot_secret(output, slot, &scaled_copies, scaled_point);
}

#define DEFINE_SLOT_ECDH_CALL(function, write_secret)                                              \
  DECLARE_INSTANCE(function);                                                                      \
  ecdsa_status INSTANCE(function)(const ecdsa_curve *curve, uint32_t slot,                         \
                                  const uint8_t *peer_key, size_t peer_key_len, uint8_t *secret,   \
                                  size_t secret_capacity) {                                        \
    zero_saved_registers();                                                                        \
    const redundant_word index = REDUNDANT_WORD(slot);                                             \
    const argument_copies copies = {NULL, peer_key};                                               \
    guarded_output output = GUARD_OUTPUT(secret);                                                  \
    uint32_t code =                                                                                \
        check_slot_call(are_ecdh_arguments_valid(curve, peer_key, secret, secret_capacity), slot); \
    if (LIKELY(code == ECDSA_OK)) {                                                                \
      code = is_encoded_point(peer_key, peer_key_len)                                              \
                 ? write_secret(&output, &index, &copies, peer_key)                                \
                 : ECDSA_BAD_KEY;                                                                  \
    }                                                                                              \
    return (ecdsa_status){get_confirmed_code(code, &output)};                                      \
  }

DEFINE_SLOT_ECDH_CALL(ecdh_with_slot, backend_write_slot_secret)
#if CURVE_COFACTOR > 1
DEFINE_SLOT_ECDH_CALL(ecdh_cofactor_with_slot, write_slot_cofactor_secret)
#else
DEFINE_SLOT_ECDH_CALL(ecdh_cofactor_with_slot, backend_write_slot_secret)
#endif

#endif
