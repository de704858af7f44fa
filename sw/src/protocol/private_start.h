/* Starts signing or ECDH in the background. The other calls do not depend on the curve: see
 * api/private_background.c.
 *
 * Each back end has a signing_job and an agreement_job, with these functions:
 *
 *   supports_*_job       whether the others may be called
 *   load_*_job           takes the inputs; returns ECDSA_PENDING, or the failure
 *   launch_private_job   follows ECDSA_PENDING
 *   poll_, finish_*_job  as in private_job_type
 *
 * None leaves a secret on the stack or in a register. */
#ifndef ECDSA_PROTOCOL_PRIVATE_START_H
#define ECDSA_PROTOCOL_PRIVATE_START_H

#include "protocol/private_context.h"
#include "protocol/slot_calls.h"

#ifdef BACKEND_IS_COPROCESSOR
#include "backend/coprocessor/private_jobs.h"
#else
#include "protocol/software_jobs.h"
#endif

_Static_assert(sizeof(private_context) + sizeof(signing_job) <= sizeof(ecdsa_sign_context),
               "signing_job exceeds ECDSA_SIGN_CONTEXT_SIZE");
_Static_assert(sizeof(private_context) + sizeof(agreement_job) <= sizeof(ecdsa_ecdh_context),
               "agreement_job exceeds ECDSA_ECDH_CONTEXT_SIZE");

static const private_job_type signing_job_type = {sizeof(signing_job), CURVE_SIGNATURE_BYTES,
                                                  poll_signing_job, finish_signing_job};
static const private_job_type agreement_job_type = {sizeof(agreement_job), CURVE_FIELD_BYTES,
                                                    poll_agreement_job, finish_agreement_job};

/* Two copies of the context's address, stored on entry. With one, a skipped instruction could make
 * a register's old value, such as the address of a public buffer, the destination of the key. */
typedef struct {
  void *volatile address;
  void *volatile checked_address;
} guarded_context;

/* Returns whether there is a context, after dropping any run that it holds. */
NO_INLINE static bool reset_context(const guarded_context *context) {
  ecdsa_close_private_context(context->address);
  return context->address != NULL && context->address == context->checked_address;
}

static FORCE_INLINE void *get_job(const guarded_context *context) {
  return ((private_context *)context->address)->job;
}

/* Takes the code of a load_ function, and returns that of the call. */
static ecdsa_status open_context(const guarded_context *context, const private_job_type *type,
                                 uint32_t code) {
  private_context *const state = context->address;
  state->code = code;
  state->type = type;
  state->tag = compute_private_tag(state);
  if (code != ECDSA_PENDING) {
    ecdsa_close_private_context(state);
    return (ecdsa_status){confirm_failure(code)};
  }
  /* Last, because the interrupt handler may finish the run before this call returns. */
  launch_private_job(state->job);
  return (ecdsa_status){ECDSA_OK};
}

/* ---- Signing ---- */

/* On RV32 `entropy_len` arrives on the stack, and `volatile` gives each copy its own load. */
DECLARE_INSTANCE(sign_start);
ecdsa_status INSTANCE(sign_start)(ecdsa_sign_context *context, const ecdsa_curve *curve,
                                  const ecdsa_hash *hash, const uint8_t *private_key,
                                  size_t private_key_len, const uint8_t *data, size_t data_len,
                                  const uint8_t *entropy, volatile size_t entropy_len) {
  zero_saved_registers();
  const guarded_context guarded = {context, context};
  volatile signing_request requests[2];
  STORE_REQUEST(requests[0], convert_digest, private_key, private_key_len, 0);
  STORE_REQUEST(requests[1], convert_digest, private_key, private_key_len, 0);
  if (!reset_context(&guarded) || requests[0].private_key == NULL ||
      !is_signing_request_valid(&requests[0], curve)) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  if (!supports_private_keys() || !supports_signing_job(requests[0].hash)) {
    RETURN_UNSUPPORTED(
        ecdsa_status, sign_start,
        (context, curve, hash, private_key, private_key_len, data, data_len, entropy, entropy_len));
  }
  if (requests[0].private_key_len != CURVE_SCALAR_BYTES) {
    return (ecdsa_status){ECDSA_BAD_PRIVATE_KEY};
  }
  return open_context(&guarded, &signing_job_type, load_signing_job(get_job(&guarded), requests));
}

DECLARE_INSTANCE(sign_start_with_slot);
ecdsa_status INSTANCE(sign_start_with_slot)(ecdsa_sign_context *context, const ecdsa_curve *curve,
                                            const ecdsa_hash *hash, uint32_t slot,
                                            const uint8_t *data, size_t data_len,
                                            const uint8_t *entropy, size_t entropy_len) {
  zero_saved_registers();
  const guarded_context guarded = {context, context};
  volatile signing_request requests[2];
  STORE_REQUEST(requests[0], convert_digest, NULL, 0, slot);
  STORE_REQUEST(requests[1], convert_digest, NULL, 0, slot);
  const uint32_t code = check_slot_call(
      reset_context(&guarded) && is_signing_request_valid(&requests[0], curve), requests[0].slot);
  if (code != ECDSA_OK) {
    return (ecdsa_status){confirm_failure(code)};
  }
  if (!backend_has_signer(requests[0].hash)) {
    return (ecdsa_status){ECDSA_UNSUPPORTED};
  }
  return open_context(&guarded, &signing_job_type, load_signing_job(get_job(&guarded), requests));
}

/* ---- ECDH ---- */

DECLARE_INSTANCE(ecdh_start);
ecdsa_status INSTANCE(ecdh_start)(ecdsa_ecdh_context *context, const ecdsa_curve *curve,
                                  const uint8_t *private_key, size_t private_key_len,
                                  const uint8_t *peer_key, size_t peer_key_len) {
  zero_saved_registers();
  const guarded_context guarded = {context, context};
  const argument_copies arguments = {private_key, peer_key};
  const argument_copies copies = {private_key, peer_key};
  if (!reset_context(&guarded) || !is_this_curve(curve) || private_key == NULL ||
      peer_key == NULL) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  if (!supports_private_keys() || !supports_agreement_job()) {
    RETURN_UNSUPPORTED(ecdsa_status, ecdh_start,
                       (context, curve, private_key, private_key_len, peer_key, peer_key_len));
  }
  if (private_key_len != CURVE_SCALAR_BYTES) {
    return (ecdsa_status){ECDSA_BAD_PRIVATE_KEY};
  }
  if (!is_encoded_point(peer_key, peer_key_len)) {
    const bool is_in_range = is_private_key_in_range(private_key);
    wipe_private_call();
    return (ecdsa_status){is_in_range ? ECDSA_BAD_KEY : ECDSA_BAD_PRIVATE_KEY};
  }
  return open_context(
      &guarded, &agreement_job_type,
      load_agreement_job(get_job(&guarded), arguments.d, &copies, arguments.point, peer_key_len));
}

#if CURVE_COFACTOR > 1

/* As compute_cofactor_secret. */
HOLDS_SECRETS static ecdsa_status start_with_scaled_key(
    const guarded_context *context, const ecdsa_curve *curve, const uint8_t *private_key,
    const argument_copies *copies, const uint8_t *peer_key, size_t peer_key_len) {
  _Alignas(uint32_t) uint8_t scaled_key[CURVE_SCALAR_BYTES];
  const uint8_t *const volatile address_copy = scaled_key;
  if (!reset_context(context)) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  if (!scale_private_key(scaled_key, private_key, copies)) {
    return (ecdsa_status){ECDSA_FAULT};
  }
  const uint8_t *const key = address_copy;
  const ecdsa_status status =
      INSTANCE(ecdh_start)(context->address, curve, key, sizeof scaled_key, peer_key, peer_key_len);
  if (key != address_copy || peer_key != copies->point) {
    ecdsa_close_private_context(context->address);
    return (ecdsa_status){ECDSA_FAULT};
  }
  return status;
}

#endif

DECLARE_INSTANCE(ecdh_cofactor_start);
ecdsa_status INSTANCE(ecdh_cofactor_start)(ecdsa_ecdh_context *context, const ecdsa_curve *curve,
                                           const uint8_t *private_key, size_t private_key_len,
                                           const uint8_t *peer_key, size_t peer_key_len) {
#if CURVE_COFACTOR > 1
  zero_saved_registers();
  const guarded_context guarded = {context, context};
  const argument_copies copies = {private_key, peer_key};
  if (private_key != NULL && private_key_len == CURVE_SCALAR_BYTES) {
    const ecdsa_status status =
        start_with_scaled_key(&guarded, curve, private_key, &copies, peer_key, peer_key_len);
    wipe_private_call();
    return status;
  }
  private_key_len = 0; /* as in ecdh_cofactor */
#endif
  return INSTANCE(ecdh_start)(context, curve, private_key, private_key_len, peer_key, peer_key_len);
}

DECLARE_INSTANCE(ecdh_start_with_slot);
ecdsa_status INSTANCE(ecdh_start_with_slot)(ecdsa_ecdh_context *context, const ecdsa_curve *curve,
                                            uint32_t slot, const uint8_t *peer_key,
                                            size_t peer_key_len) {
  zero_saved_registers();
  const redundant_word guarded_slot = REDUNDANT_WORD(slot);
  const guarded_context guarded = {context, context};
  const argument_copies copies = {NULL, peer_key};
  const uint32_t code =
      check_slot_call(reset_context(&guarded) && is_this_curve(curve) && peer_key != NULL, slot);
  if (code != ECDSA_OK) {
    return (ecdsa_status){confirm_failure(code)};
  }
  if (!is_encoded_point(peer_key, peer_key_len)) {
    return (ecdsa_status){ECDSA_BAD_KEY};
  }
  return open_context(&guarded, &agreement_job_type,
                      load_slot_agreement_job(get_job(&guarded), &guarded_slot, &copies, peer_key));
}

#endif
