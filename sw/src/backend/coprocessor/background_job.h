/* Ownership of the unit by a job that outlives the call that started it. */
#ifndef ECDSA_BACKEND_COPROCESSOR_BACKGROUND_JOB_H
#define ECDSA_BACKEND_COPROCESSOR_BACKGROUND_JOB_H

#include "backend/coprocessor/driver.h"

/* Only a background job has state. */
typedef struct {
  uint32_t launch_command;
  uint32_t remaining_polls;
} coprocessor_job;

/* Claims the unit for `job`. Returns false if another caller has it. */
bool ecdsa_claim_for_job(coprocessor_job *job);

/* Returns ECDSA_PENDING or the final code; ECDSA_FAULT if `job` does not own the unit. */
uint32_t ecdsa_poll_owned_job(coprocessor_job *job);

/* The same for a private-key run, with STEP_COMPLETE for any verdict. That lowers the interrupt. */
uint32_t ecdsa_poll_private_job(void *job);

/* Passes the claim from `job` to the caller, who must release it. Returns false if `job` does not
 * own the unit. */
bool ecdsa_take_claim_from_job(const void *job);

/* Releases the unit if `job` owns it. The job may be uninitialized. */
void ecdsa_release_job(const void *job);

/* Releases both units, whoever owns them. */
void ecdsa_release_all_units(void);

static inline void backend_clear_interrupt(void) { XECDSA_COMMAND(XECDSA_BIT(CONTROL_IRQ_CLEAR)); }
static inline void backend_recover(void) { ecdsa_release_all_units(); }

#endif
