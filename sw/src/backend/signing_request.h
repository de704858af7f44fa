/* The arguments of a signing call. A call stores them twice, as a fault countermeasure. */
#ifndef ECDSA_BACKEND_SIGNING_REQUEST_H
#define ECDSA_BACKEND_SIGNING_REQUEST_H

#include "backend/instance.h"
#include "common/guarded_output.h"
#include "encoding/scalar.h"
#include "hash/hash.h"

typedef struct {
  const ecdsa_hash *hash;
  const uint8_t *private_key; /* null for the key in `slot` */
  size_t private_key_len;
  uint32_t slot;
  const uint8_t *data;
  size_t data_len;
  const uint8_t *entropy;
  size_t entropy_len;
  /* Sets e from `data`. Returns STEP_COMPLETE, or the failure of the hash. */
  uint32_t (*compute_e)(uint32_t *e, const ecdsa_hash *hash, const uint8_t *data, size_t len);
} signing_request;

static uint32_t convert_digest(uint32_t *e, const ecdsa_hash *hash, const uint8_t *digest,
                               size_t len) {
  (void)hash;
  ecdsa_read_digest(THIS_CURVE, e, digest, len);
  if (8 * len >= CURVE_ORDER_BITS) {
    ecdsa_reduce_once(e, THIS_CURVE->order, CURVE_WORDS);
  }
  return STEP_COMPLETE;
}

#endif
