/* Signing and ECDH without blocking: start, poll, finish and abort. */
#include "api/dispatch.h"
#include "backend/shared.h"
#include "common/bytes.h"
#include "common/saved_registers.h"
#include "protocol/private_context.h"

static bool is_started(const private_context *state) {
  return state != NULL && state->tag == compute_private_tag(state);
}

void ecdsa_close_private_context(void *context) {
  private_context *const state = context;
  if (is_started(state)) {
    ecdsa_release_job(state->job);
    ecdsa_wipe(state, sizeof *state + state->type->job_size);
  }
}

static ecdsa_status poll_context(private_context *state) {
  if (!is_started(state)) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  if (state->code == ECDSA_PENDING) {
    state->code = state->type->poll_job(state->job);
  }
  return (ecdsa_status){state->code == ECDSA_PENDING ? ECDSA_PENDING : ECDSA_OK};
}

NO_INLINE static uint32_t write_output(private_context *state, guarded_output *output,
                                       size_t capacity) {
  if (!is_started(state) || output->bytes == NULL || capacity < state->type->output_size) {
    return ECDSA_BAD_ARGUMENT;
  }
  /* The wipe would erase such an output. */
  if (do_spans_overlap(output->bytes, state->type->output_size, (const uint8_t *)state,
                       sizeof *state + state->type->job_size)) {
    return ECDSA_BAD_ARGUMENT;
  }
  while (poll_context(state).code == ECDSA_PENDING) {
  }
  return state->code == STEP_COMPLETE ? state->type->finish_job(state->job, output) : state->code;
}

static FORCE_INLINE ecdsa_status finish_context(void *context, uint8_t *bytes, size_t capacity) {
  zero_saved_registers();
  guarded_output output = GUARD_OUTPUT(bytes);
  const uint32_t code = write_output(context, &output, capacity);
  ecdsa_close_private_context(context);
  return (ecdsa_status){get_confirmed_code(code, &output)};
}

/* The whole context is wiped, since one that was moved has secrets but no valid tag. */
static void abort_context(void *context, size_t size) {
  ecdsa_close_private_context(context);
  ecdsa_wipe(context, size);
}

NO_INLINE static ecdsa_status reject_start(void *context) {
  ecdsa_close_private_context(context);
  return (ecdsa_status){ECDSA_BAD_ARGUMENT};
}

/* ---- Signing ---- */

ecdsa_status ecdsa_sign_start(ecdsa_sign_context *context, const ecdsa_curve *curve,
                              const ecdsa_hash *hash, const uint8_t *private_key,
                              size_t private_key_len, const uint8_t *digest, size_t digest_len,
                              const uint8_t *entropy, size_t entropy_len) {
  DISPATCH(sign_start, (context, curve, hash, private_key, private_key_len, digest, digest_len,
                        entropy, entropy_len));
  return reject_start(context);
}

ecdsa_status ecdsa_sign_start_with_slot(ecdsa_sign_context *context, const ecdsa_curve *curve,
                                        const ecdsa_hash *hash, uint32_t slot,
                                        const uint8_t *digest, size_t digest_len,
                                        const uint8_t *entropy, size_t entropy_len) {
  DISPATCH(sign_start_with_slot,
           (context, curve, hash, slot, digest, digest_len, entropy, entropy_len));
  return reject_start(context);
}

ecdsa_status ecdsa_sign_poll(ecdsa_sign_context *context) {
  return poll_context((private_context *)context);
}

NO_INLINE ecdsa_status ecdsa_sign_finish(ecdsa_sign_context *context, uint8_t *sig,
                                         size_t sig_capacity) {
  return finish_context(context, sig, sig_capacity);
}

void ecdsa_sign_abort(ecdsa_sign_context *context) { abort_context(context, sizeof *context); }

/* ---- ECDH ---- */

ecdsa_status ecdsa_ecdh_start(ecdsa_ecdh_context *context, const ecdsa_curve *curve,
                              const uint8_t *private_key, size_t private_key_len,
                              const uint8_t *peer_key, size_t peer_key_len) {
  DISPATCH(ecdh_start, (context, curve, private_key, private_key_len, peer_key, peer_key_len));
  return reject_start(context);
}

ecdsa_status ecdsa_ecdh_cofactor_start(ecdsa_ecdh_context *context, const ecdsa_curve *curve,
                                       const uint8_t *private_key, size_t private_key_len,
                                       const uint8_t *peer_key, size_t peer_key_len) {
  DISPATCH(ecdh_cofactor_start,
           (context, curve, private_key, private_key_len, peer_key, peer_key_len));
  return reject_start(context);
}

ecdsa_status ecdsa_ecdh_start_with_slot(ecdsa_ecdh_context *context, const ecdsa_curve *curve,
                                        uint32_t slot, const uint8_t *peer_key,
                                        size_t peer_key_len) {
  DISPATCH(ecdh_start_with_slot, (context, curve, slot, peer_key, peer_key_len));
  return reject_start(context);
}

ecdsa_status ecdsa_ecdh_poll(ecdsa_ecdh_context *context) {
  return poll_context((private_context *)context);
}

NO_INLINE ecdsa_status ecdsa_ecdh_finish(ecdsa_ecdh_context *context, uint8_t *secret,
                                         size_t secret_capacity) {
  return finish_context(context, secret, secret_capacity);
}

void ecdsa_ecdh_abort(ecdsa_ecdh_context *context) { abort_context(context, sizeof *context); }
