/* The layout of an ecdsa_sign_context and of an ecdsa_ecdh_context. */
#ifndef ECDSA_PROTOCOL_PRIVATE_CONTEXT_H
#define ECDSA_PROTOCOL_PRIVATE_CONTEXT_H

#include "common/guarded_output.h"
#include "protocol/background_context.h"

/* What differs between operations, curves and back ends. */
typedef struct {
  size_t job_size, output_size;
  /* Does a bounded amount of work. Returns ECDSA_PENDING, STEP_COMPLETE or the failure. */
  uint32_t (*poll_job)(void *job);
  /* After STEP_COMPLETE: makes the last fault checks, then writes and confirms the output. */
  uint32_t (*finish_job)(void *job, guarded_output *output);
} private_job_type;

typedef struct {
  uintptr_t tag; /* compute_private_tag() from start to finish */
  uint32_t code; /* of the last poll */
  const private_job_type *type;
  uint64_t job[];
} private_context;

/* It differs from a verification's tag, since a union may reuse that context's memory. */
static inline uintptr_t compute_private_tag(const private_context *context) {
  return compute_context_tag(context) ^ 0x10000000U;
}

/* Drops the run, if `context` has one, and wipes all that it wrote. `context` may be null. */
void ecdsa_close_private_context(void *context);

#endif
