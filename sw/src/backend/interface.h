/* The back-end interface: all that protocol/ needs from the software or from the coprocessor.
 *
 * software/backend.h and coprocessor/backend.h implement it for the curve of the current
 * translation unit, and each defines `backend_job`, the state of one verification. The caller has
 * checked every length, and the prefix of every SEC 1 point. The coprocessor can add ECDSA_BUSY,
 * ECDSA_TIMEOUT and ECDSA_FAULT to the codes of any function. */
#ifndef ECDSA_BACKEND_INTERFACE_H
#define ECDSA_BACKEND_INTERFACE_H

#include "backend/instance.h"
#include "backend/signing_request.h"
#include "backend/slot_update.h"
#include "common/guarded_output.h"
#include "common/redundant_span.h"
#include "hash/hash.h"

/* Whether the hardware has this curve. If not, no function below may be called. */
static bool backend_has_curve(void);

/* ---- Blocking verification ----
 *
 * The digest is needed only for the second half, so the coprocessor can work while the CPU hashes.
 */

/* Returns ECDSA_OK, after which the caller must finish or abort the job, or the final code. */
static uint32_t backend_start_job(backend_job *job, const uint8_t *key, const uint8_t *sig);

/* The same for a prepared key with a valid header. */
static uint32_t backend_start_prepared_job(backend_job *job, const uint32_t *prepared,
                                           const uint8_t *sig);

/* As hash_message, with the fault checks that the back end can make in one pass. */
static uint32_t backend_hash_message(const ecdsa_hash *hash, const uint8_t *message, size_t len,
                                     const redundant_span *message_copy, uint8_t *digest);

/* Returns the final code. */
static uint32_t backend_finish_job(backend_job *job, const uint8_t *digest, size_t len,
                                   const redundant_span *digest_copy);

static void backend_abort_job(backend_job *job);

/* Returns ECDSA_OK if `key` is on the curve and has order n, otherwise ECDSA_BAD_KEY. */
static uint32_t backend_check_key(const uint8_t *key);

/* ---- Background verification ----
 *
 * The job outlives the call, and its interrupt may occur at any time after the launch. It ends with
 * ecdsa_release_job. */

/* Returns ECDSA_PENDING, ECDSA_BUSY or the final code. */
static uint32_t backend_load_job(backend_job *job, const uint8_t *key, const uint8_t *sig,
                                 const uint8_t *digest, size_t len,
                                 const redundant_span *digest_copy);

/* Replaces backend_load_job when the final code is already known. Returns it, or ECDSA_BUSY. */
static uint32_t backend_load_failed_job(backend_job *job, uint32_t code);

/* Follows either of those, unless it returned ECDSA_BUSY. */
static void backend_launch_job(const backend_job *job);

/* Does a bounded amount of work on a backend_job. Returns ECDSA_PENDING, or the final code. */
static uint32_t backend_poll_job(void *job);

/* ---- Private keys ----
 *
 * `d` is CURVE_SCALAR_BYTES big-endian bytes. Each function returns STEP_COMPLETE, or
 * ECDSA_BAD_PRIVATE_KEY if d is outside [1, n-1]. No branch or cycle count depends on d or k,
 * except through the code. A back end wipes its hardware; the caller wipes
 * BACKEND_SECRET_STACK_BYTES of stack. */

/* If not, no function below may be called. */
static bool backend_has_private_keys(void);

/* Sets `result` to x and y of d * G. After one fault, STEP_COMPLETE implies the right result. */
static uint32_t backend_multiply_base(number_pair *result, const uint8_t *d,
                                      const argument_copies *copies);

/* The same for result->first = x of d * `point`. It may also return ECDSA_BAD_KEY. */
static uint32_t backend_multiply_point(number_pair *result, const uint8_t *d,
                                       const argument_copies *copies, const uint8_t *point);

/* Sets `result` to r and s, for the nonce k in [1, n-1] and e < n. Returns ECDSA_MISMATCH if r or s
 * is 0. The caller detects faults, by signing twice. */
static uint32_t backend_sign(number_pair *result, const uint8_t *d, const uint32_t *k,
                             const uint32_t *e);

/* Whether another caller has the hardware. It lets a call return ECDSA_BUSY before any work. */
static bool backend_is_busy(void);

/* ---- Hardware with key slots ----
 *
 * Such hardware makes every fault check itself. So each function here writes the whole output of
 * its call, confirms it, and leaves no secret on the stack or in a register. `slot` exists. */

/* If not, no function below may be called. */
static bool backend_has_slots(void);

/* A public key has two steps, so that the CPU can work between them. The start returns false if
 * the hardware is busy; otherwise the caller must finish or abort. */
static bool backend_start_public_key(const uint8_t *d, const argument_copies *copies);
static uint32_t backend_finish_public_key(guarded_output *output);
static void backend_abort_public_key(void);

static uint32_t backend_write_secret(guarded_output *output, const uint8_t *d,
                                     const argument_copies *copies, const uint8_t *point);

static uint32_t backend_write_slot_public_key(guarded_output *output, const redundant_word *slot);
static uint32_t backend_write_slot_secret(guarded_output *output, const redundant_word *slot,
                                          const argument_copies *copies, const uint8_t *point);

/* Whether the hardware derives nonces with `hash`. If not, backend_write_signature may not be
 * called. */
static bool backend_has_signer(const ecdsa_hash *hash);

/* Returns ECDSA_BUSY if other code has the hash unit, too. */
static uint32_t backend_write_signature(guarded_output *output,
                                        const volatile signing_request requests[2]);

/* Replaces the slot's key by d, which is in range. The caller wipes the stack. */
static uint32_t backend_import_key(const redundant_word *slot, const uint8_t *d,
                                   const argument_copies *copies);

#endif
