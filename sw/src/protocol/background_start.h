/* Starts a background verification. The other background calls do not depend on the curve. */
#ifndef ECDSA_PROTOCOL_BACKGROUND_START_H
#define ECDSA_PROTOCOL_BACKGROUND_START_H

#include "common/redundant_span.h"
#include "protocol/arguments.h"
#include "protocol/background_context.h"

_Static_assert(sizeof(background_context) + sizeof(backend_job) <= sizeof(ecdsa_verify_context),
               "backend_job exceeds ECDSA_VERIFY_CONTEXT_SIZE");

DECLARE_INSTANCE(verify_start);
ecdsa_status INSTANCE(verify_start)(ecdsa_verify_context *context, const ecdsa_curve *curve,
                                    const uint8_t *key, size_t key_len, const uint8_t *digest,
                                    size_t digest_len, const uint8_t *sig, size_t sig_len) {
  const redundant_address key_copy = key;
  const redundant_span digest_copy = {digest, digest_len};
  ecdsa_verify_abort(context);
  if (context == NULL || key == NULL || sig == NULL || !is_valid_digest(digest, digest_len)) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  if (!LIKELY(backend_has_curve())) {
    RETURN_UNSUPPORTED(ecdsa_status, verify_start,
                       (context, curve, key, key_len, digest, digest_len, sig, sig_len));
  }
  background_context *const state = (background_context *)context;
  backend_job *const job = (backend_job *)state->job;
  const uint32_t code =
      are_operands_encoded(key, key_len, sig_len)
          ? backend_load_job(job, key, sig, digest, digest_len, &digest_copy)
          : backend_load_failed_job(job, select_operand_error(sig, sig_len, ECDSA_BAD_KEY));
  if (code == ECDSA_BUSY) {
    return (ecdsa_status){ECDSA_BUSY};
  }
  /* The software knows of a bad key by now and the hardware does not, so finish reports it. */
  state->code = LIKELY(key == key_copy) ? code : ECDSA_FAULT;
  state->poll_job = backend_poll_job;
  state->tag = compute_context_tag(state);
  /* Last, because the interrupt handler may finish the run before this call returns. */
  backend_launch_job(job);
  return (ecdsa_status){ECDSA_OK};
}

#endif
