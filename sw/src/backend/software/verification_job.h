/* Verification over the group interface, as a job that advances in bounded steps. All of its state
 * is in the job, so any number may be in progress. The step numbers are those of SEC 1, 4.1.4. */
#ifndef ECDSA_BACKEND_SOFTWARE_VERIFICATION_JOB_H
#define ECDSA_BACKEND_SOFTWARE_VERIFICATION_JOB_H

#include "backend/software/group.h"
#include "common/redundant_span.h"
#include "common/saved_registers.h"
#include "encoding/point.h"
#include "encoding/prepared_key.h"
#include "encoding/scalar.h"
#include "hash/hash.h"

typedef struct {
  enum { JOB_ENDED = 0, JOB_NEEDS_DIGEST, JOB_DIVIDING, JOB_COMBINING } stage;
  bool needs_base_term; /* e is known to be nonzero modulo n */
  uint32_t r[CURVE_WORDS], s[CURVE_WORDS], e[CURVE_WORDS];
  volatile uint32_t high_verdict_byte, low_verdict_byte;
  group_combination combination;
} backend_job;

static inline bool backend_has_curve(void) { return true; }

static inline uint32_t backend_check_key(const uint8_t *key) {
  number_pair point;
  return group_decode_point(point.first, point.second, key) ? ECDSA_OK : ECDSA_BAD_KEY;
}

/* 1. r and s are in [1, n-1]. */
static inline bool read_signature(backend_job *job, const uint8_t *sig) {
  job->stage = JOB_ENDED;
  read_scalar(job->r, sig);
  read_scalar(job->s, sig + CURVE_SCALAR_BYTES);
  return is_scalar_in_range(THIS_CURVE, job->r) && is_scalar_in_range(THIS_CURVE, job->s);
}

static uint32_t backend_start_job(backend_job *job, const uint8_t *key, const uint8_t *sig) {
#if !CURVE_IS_BINARY
  /* B-283 passes `make glitches` without this, and its compact build is at its limit of 12 KiB. */
  zero_saved_registers();
#endif
  if (!read_signature(job, sig)) {
    return ECDSA_BAD_SIGNATURE;
  }
  if (!group_set_point(&job->combination, key)) {
    return ECDSA_BAD_KEY;
  }
  job->stage = JOB_NEEDS_DIGEST;
  return ECDSA_OK;
}

static inline uint32_t backend_start_prepared_job(backend_job *job, const uint32_t *prepared,
                                                  const uint8_t *sig) {
#if GROUP_USES_TABLE
  if (!read_signature(job, sig)) {
    return ECDSA_BAD_SIGNATURE;
  }
  if (ecdsa_check_prepared_table(prepared, CURVE_WORDS, GROUP_TABLE_WORDS) != ECDSA_OK) {
    return ECDSA_BAD_KEY;
  }
  group_set_table(&job->combination, prepared + get_prepared_table_index(CURVE_WORDS));
  job->stage = JOB_NEEDS_DIGEST;
  return ECDSA_OK;
#else
  uint8_t key[CURVE_KEY_BYTES];
  write_prepared_point(key, prepared);
  const uint32_t code = backend_start_job(job, key, sig);
  /* A later call that a fault makes skip the copy must not find this key. */
  ecdsa_wipe(key, sizeof key);
  return code;
#endif
}

static inline void backend_abort_job(backend_job *job) { job->stage = JOB_ENDED; }

NO_INLINE static uint32_t backend_hash_message(const ecdsa_hash *hash, const uint8_t *message,
                                               size_t len, const redundant_span *message_copy,
                                               uint8_t *digest) {
  zero_saved_registers();
  const uint32_t code = hash_message(hash, message, len, digest);
  return is_same_span(message_copy, message, len) ? code : ECDSA_FAULT;
}

/* 3. e is the digest's leftmost bits. It is read from both copies of the span, and compared. The
 * second reading takes the curve's address from memory: the compiler would compute it only once. */
NO_INLINE static void set_digest(backend_job *job, const uint8_t *digest, size_t len,
                                 const redundant_span *digest_copy) {
  static const ecdsa_curve *const curve = THIS_CURVE;
  uint32_t e_copy[CURVE_WORDS];
  ecdsa_read_digest(THIS_CURVE, job->e, digest, len);
  ecdsa_read_digest(*(const ecdsa_curve *const volatile *)&curve, e_copy, digest_copy->bytes,
                    digest_copy->len);
  job->needs_base_term = is_scalar_in_range(THIS_CURVE, e_copy);
  const bool is_consistent = ecdsa_are_numbers_equal(job->e, e_copy, CURVE_WORDS);
  job->stage = is_consistent && job->stage == JOB_NEEDS_DIGEST ? JOB_DIVIDING : JOB_ENDED;
}

/* 6 to 8. The x of R, modulo n, is r. Each of two comparisons yields one byte of ECDSA_VALID, so
 * that no single skipped instruction produces the code. */
static inline uint32_t compute_verdict(backend_job *job) {
  job->high_verdict_byte = (0 - group_compare_x(&job->combination, job->r)) & ECDSA_VALID & 0xFF00;
  job->low_verdict_byte = (0 - group_compare_x(&job->combination, job->r)) & ECDSA_VALID & 0x00FF;
  const uint32_t high = job->high_verdict_byte, low = job->low_verdict_byte;
  if (high == 0 || low == 0) {
    return high == low ? ECDSA_MISMATCH : ECDSA_FAULT;
  }
  return high | low;
}

/* A function that skips saving its return address returns to a site of an earlier call. If that was
 * a verification, its key and its result must have been erased. */
static inline void erase_job(backend_job *job) {
  volatile aliasing_word *const first = (volatile aliasing_word *)job;
#ifndef __OPTIMIZE_SIZE__
#pragma GCC unroll 8
#endif
  for (volatile aliasing_word *word = (volatile aliasing_word *)(job + 1); word != first;) {
    *--word = 0;
  }
}

/* A job that is not running yields ECDSA_FAULT, so the final code is returned only once. */
static uint32_t backend_poll_job(void *opaque_job) {
  backend_job *const job = opaque_job;
  if (job->stage == JOB_DIVIDING) {
    /* 4. u1 = e/s and u2 = r/s. */
    group_begin_combination(&job->combination, job->e, job->r, job->s);
    job->stage = JOB_COMBINING;
    return ECDSA_PENDING;
  }
  if (job->stage != JOB_COMBINING) {
    return ECDSA_FAULT;
  }

  /* 5. R = u1 * G + u2 * Q, which must not be at infinity. */
  if (!group_step_combination(&job->combination)) {
    return ECDSA_PENDING;
  }
  const bool has_lost_term = job->needs_base_term && !group_has_base_term(&job->combination);
  const uint32_t code = has_lost_term ? ECDSA_FAULT : compute_verdict(job);
  erase_job(job);
  return code;
}

static inline uint32_t backend_finish_job(backend_job *job, const uint8_t *digest, size_t len,
                                          const redundant_span *digest_copy) {
  set_digest(job, digest, len, digest_copy);
  for (;;) {
    const uint32_t code = backend_poll_job(job);
    if (code != ECDSA_PENDING) {
      return code;
    }
  }
}

static inline uint32_t backend_load_job(backend_job *job, const uint8_t *key, const uint8_t *sig,
                                        const uint8_t *digest, size_t len,
                                        const redundant_span *digest_copy) {
  const uint32_t code = backend_start_job(job, key, sig);
  if (code != ECDSA_OK) {
    return code;
  }
  set_digest(job, digest, len, digest_copy);
  return ECDSA_PENDING;
}

static inline uint32_t backend_load_failed_job(backend_job *job, uint32_t code) {
  backend_abort_job(job);
  return code;
}

/* Nothing runs between polls. */
static inline void backend_launch_job(const backend_job *job) { (void)job; }

#endif
