#include "backend/coprocessor/background_job.h"

#include "common/guarded_output.h"

/* The background job that holds the claim, if any. Only the holder of the claim writes this, so it
 * needs no lock, and a job that has lost the unit never reads another job's verdict. */
static const coprocessor_job *volatile owner;

bool ecdsa_claim_for_job(coprocessor_job *job) {
  if (!claim_unit()) {
    return false;
  }
  owner = job;
  job->launch_command = XECDSA_BIT(CONTROL_START) | XECDSA_BIT(CONTROL_IRQ_ENABLE);
  job->remaining_polls = DRIVER_POLL_LIMIT;
  return true;
}

/* Stores the verdict, and returns whether the job should go on waiting for another. */
static FORCE_INLINE bool is_pending(coprocessor_job *job, uint32_t *verdict) {
  *verdict = read_verdict();
  return *verdict == XECDSA_VERDICT_BUSY && --job->remaining_polls != 0;
}

uint32_t ecdsa_poll_owned_job(coprocessor_job *job) {
  uint32_t verdict;
  if (owner != job) {
    return ECDSA_FAULT;
  }
  return is_pending(job, &verdict) ? ECDSA_PENDING : map_verdict_to_code(verdict);
}

uint32_t ecdsa_poll_private_job(void *job) {
  uint32_t verdict;
  if (owner != job) {
    return ECDSA_FAULT;
  }
  if (is_pending(job, &verdict)) {
    return ECDSA_PENDING;
  }
  backend_clear_interrupt();
  return verdict == XECDSA_VERDICT_BUSY ? ECDSA_TIMEOUT : STEP_COMPLETE;
}

bool ecdsa_take_claim_from_job(const void *job) {
  if (owner != job) {
    return false;
  }
  owner = NULL;
  return true;
}

void ecdsa_release_job(const void *job) {
  if (ecdsa_take_claim_from_job(job)) {
    release_unit();
  }
}

void ecdsa_release_all_units(void) {
  owner = NULL;
  release_unit();
  XECDSA_COMMAND(XECDSA_BIT(CONTROL_HASH_RELEASE));
}
