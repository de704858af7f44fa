/* Signing and ECDH in software, as jobs that advance in bounded steps. They make the fault checks
 * of the blocking calls, on two copies of each input. protocol/private_start.h describes the
 * functions. */
#ifndef ECDSA_PROTOCOL_SOFTWARE_JOBS_H
#define ECDSA_PROTOCOL_SOFTWARE_JOBS_H

#include "common/bytes.h"
#include "protocol/key_agreement.h"
#include "protocol/sign.h"

static inline bool supports_signing_job(const ecdsa_hash *hash) {
  (void)hash;
  return true;
}

static inline bool supports_agreement_job(void) { return true; }

/* Nothing runs between polls. */
static inline void launch_private_job(const void *job) { (void)job; }

/* ---- Signing ---- */

typedef struct {
  const ecdsa_hash *hash;
  size_t entropy_len;
  uint32_t e[CURVE_WORDS];
  uint8_t private_key[CURVE_SCALAR_BYTES];
  uint8_t entropy[ECDSA_ENTROPY_MAX_SIZE];
} signing_inputs;

/* Each of two passes computes its own signature from its own inputs. */
typedef struct {
  enum { SIGNING_DERIVING, SIGNING_MULTIPLYING, SIGNING_FINISHING } stage;
  unsigned pass, nonce_index;
  signing_inputs inputs[2];
  number_pair signatures[2];
  const number_pair *volatile second_signature; /* so that no fault offsets both addresses */
  uint32_t k[CURVE_WORDS];
  group_base_product product;
} signing_job;

HOLDS_SECRETS static void copy_signing_inputs(signing_inputs *inputs,
                                              const volatile signing_request *request) {
  ecdsa_zero_registers(); /* as in read_private_key */
  inputs->hash = request->hash;
  inputs->entropy_len = request->entropy_len;
  (void)convert_digest(inputs->e, request->hash, request->data, request->data_len);
  copy_bytes(inputs->private_key, request->private_key, CURVE_SCALAR_BYTES);
  copy_bytes(inputs->entropy, request->entropy, request->entropy_len);
}

static uint32_t load_signing_job(signing_job *job, const volatile signing_request requests[2]) {
  job->stage = SIGNING_DERIVING;
  job->pass = 0;
  job->nonce_index = 0;
  /* The two signatures differ until both are computed. */
  mark_unwritten(&job->signatures[0]);
  job->signatures[1].first[0] = 0;
  job->second_signature = &job->signatures[1];
  copy_signing_inputs(&job->inputs[0], &requests[0]);
  copy_signing_inputs(&job->inputs[1], &requests[1]);
  const bool is_in_range = is_private_key_in_range(job->inputs[0].private_key);
  wipe_private_call();
  return is_in_range ? ECDSA_PENDING : ECDSA_BAD_PRIVATE_KEY;
}

HOLDS_SECRETS static uint32_t begin_signing_pass(signing_job *job) {
  const signing_inputs *const inputs = &job->inputs[job->pass % 2];
  const rfc6979_seed seed = {THIS_CURVE, inputs->hash,    inputs->private_key,
                             inputs->e,  inputs->entropy, inputs->entropy_len};
  const uint32_t code =
      ecdsa_derive_nonce(job->k, &seed, job->nonce_index, CURVE_CANDIDATE_LIMIT + job->nonce_index);
  if (code != STEP_COMPLETE) {
    return code;
  }
  group_begin_base_product(&job->product, job->k);
  job->stage = SIGNING_MULTIPLYING;
  return ECDSA_PENDING;
}

HOLDS_SECRETS static uint32_t finish_signing_pass(signing_job *job) {
  const signing_inputs *const inputs = &job->inputs[job->pass % 2];
  uint32_t d[CURVE_WORDS];
  if (!read_private_key(d, inputs->private_key)) {
    return ECDSA_FAULT;
  }
  const uint32_t code =
      finish_signature(&job->signatures[job->pass % 2], &job->product, d, job->k, inputs->e);
  job->stage = SIGNING_DERIVING;
  if (code == ECDSA_MISMATCH) {
    return ++job->nonce_index < NONCE_LIMIT ? ECDSA_PENDING : ECDSA_FAULT;
  }
  job->nonce_index = 0;
  if (code != STEP_COMPLETE) {
    return ECDSA_FAULT;
  }
  return job->pass++ == 0 ? ECDSA_PENDING : STEP_COMPLETE;
}

NO_INLINE static uint32_t poll_signing_job(void *opaque_job) {
  zero_saved_registers();
  signing_job *const job = opaque_job;
  uint32_t code = ECDSA_PENDING;
  ecdsa_zero_registers();
  if (job->stage == SIGNING_DERIVING) {
    code = begin_signing_pass(job);
  } else if (job->stage == SIGNING_FINISHING) {
    code = finish_signing_pass(job);
  } else if (group_step_base_product(&job->product)) {
    job->stage = SIGNING_FINISHING;
  }
  wipe_signing();
  return code;
}

static uint32_t finish_signing_job(void *opaque_job, guarded_output *output) {
  signing_job *const job = opaque_job;
  const uint32_t code = release_signature(&job->signatures[0], job->second_signature, output);
  wipe_private_call();
  return code;
}

/* ---- ECDH ---- */

typedef struct {
  uint32_t k[CURVE_WORDS];
  group_point_product product;
  /* From the second copies of their addresses, for the checks. */
  uint8_t private_key[CURVE_SCALAR_BYTES];
  uint8_t point[CURVE_KEY_BYTES];
} agreement_job;

HOLDS_SECRETS static uint32_t begin_agreement(agreement_job *job, const uint8_t *d,
                                              const argument_copies *copies, const uint8_t *point,
                                              size_t point_len) {
  if (!read_private_key(job->k, d)) {
    return ECDSA_BAD_PRIVATE_KEY;
  }
  copy_bytes(job->private_key, copies->d, CURVE_SCALAR_BYTES);
  copy_bytes(job->point, copies->point, point_len);
  return group_begin_point_product(&job->product, job->k, point) ? ECDSA_PENDING : ECDSA_BAD_KEY;
}

static uint32_t load_agreement_job(agreement_job *job, const uint8_t *d,
                                   const argument_copies *copies, const uint8_t *point,
                                   size_t point_len) {
  const uint32_t code = begin_agreement(job, d, copies, point, point_len);
  wipe_private_call();
  return code;
}

static inline uint32_t load_slot_agreement_job(agreement_job *job, const redundant_word *slot,
                                               const argument_copies *copies,
                                               const uint8_t *point) {
  (void)job, (void)slot, (void)copies, (void)point;
  return ECDSA_UNSUPPORTED;
}

NO_INLINE static uint32_t poll_agreement_job(void *opaque_job) {
  zero_saved_registers();
  agreement_job *const job = opaque_job;
  ecdsa_zero_registers();
  const bool is_complete = group_step_point_product(&job->product);
  wipe_private_call();
  return is_complete ? STEP_COMPLETE : ECDSA_PENDING;
}

HOLDS_SECRETS static uint32_t end_agreement(agreement_job *job, guarded_output *output) {
  const argument_copies copies = {job->private_key, job->point};
  const redundant_address output_copy = output;
  number_pair point;
  ecdsa_zero_registers();
  mark_unwritten(&point);
  const uint32_t code = finish_multiplication(&point, &job->product, job->k, &copies);
  return release_secret(code, &point, output, &output_copy);
}

static uint32_t finish_agreement_job(void *job, guarded_output *output) {
  const uint32_t code = end_agreement(job, output);
  wipe_private_call();
  return code;
}

#endif
