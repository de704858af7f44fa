/* The nonces of RFC 6979, section 3.2, with the additional data of section 3.6. */
#ifndef ECDSA_PROTOCOL_RFC6979_H
#define ECDSA_PROTOCOL_RFC6979_H

#include "common/guarded_output.h"
#include "common/wipe.h"
#include "encoding/curve.h"

typedef struct {
  const ecdsa_curve *curve;
  const ecdsa_hash *hash;
  const uint8_t *private_key; /* curve->scalar_size bytes */
  const uint32_t *e;          /* the digest as a number, reduced modulo n */
  const uint8_t *entropy;
  size_t entropy_len; /* at most ECDSA_ENTROPY_MAX_SIZE */
} rfc6979_seed;

/* The stack that ecdsa_derive_nonce leaves for its caller to wipe: the generator, the padded key,
 * the conversions of word_order.c, and saved registers. */
#define RFC6979_STACK_BYTES (1024 + 80 * sizeof(uintptr_t))

/* Sets k to the candidate in [1, n-1] that follows `index` others in that range. The time depends
 * only on the number of candidates. Returns STEP_COMPLETE, a failure of the hash unit, or
 * ECDSA_FAULT after `candidate_limit` candidates. */
HOLDS_SECRETS uint32_t ecdsa_derive_nonce(uint32_t *k, const rfc6979_seed *seed, unsigned index,
                                          unsigned candidate_limit);

#endif
