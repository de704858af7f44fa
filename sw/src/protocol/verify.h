/* The blocking verification calls, and the key check. */
#ifndef ECDSA_PROTOCOL_VERIFY_H
#define ECDSA_PROTOCOL_VERIFY_H

#include "common/bytes.h"
#include "common/redundant_span.h"
#include "encoding/der_signature.h"
#include "hash/hash.h"
#include "protocol/arguments.h"

/* Takes the code of a start. After a skipped instruction, the job may have the key of an earlier
 * call, whose address was left in a register. `key_copy` was stored on entry. */
static FORCE_INLINE uint32_t confirm_key_address(backend_job *job, uint32_t code, const void *key,
                                                 const redundant_address *key_copy) {
  if (LIKELY(code == ECDSA_OK) && !LIKELY(key == *key_copy)) {
    backend_abort_job(job);
    return ECDSA_FAULT;
  }
  return code;
}

DECLARE_INSTANCE(verify_digest);
ecdsa_result INSTANCE(verify_digest)(const ecdsa_curve *curve, const uint8_t *key, size_t key_len,
                                     const uint8_t *digest, size_t digest_len, const uint8_t *sig,
                                     size_t sig_len) {
  const redundant_address key_copy = key;
  const redundant_span digest_copy = {digest, digest_len};
  if (key == NULL || sig == NULL || !is_valid_digest(digest, digest_len)) {
    return (ecdsa_result){ECDSA_BAD_ARGUMENT};
  }
  if (!LIKELY(backend_has_curve())) {
    RETURN_UNSUPPORTED(ecdsa_result, verify_digest,
                       (curve, key, key_len, digest, digest_len, sig, sig_len));
  }
  if (!are_operands_encoded(key, key_len, sig_len)) {
    return (ecdsa_result){select_operand_error(sig, sig_len, ECDSA_BAD_KEY)};
  }
  backend_job job;
  const uint32_t code =
      confirm_key_address(&job, backend_start_job(&job, key, sig), key, &key_copy);
  if (code != ECDSA_OK) {
    return (ecdsa_result){code};
  }
  return (ecdsa_result){backend_finish_job(&job, digest, digest_len, &digest_copy)};
}

DECLARE_INSTANCE(verify_message_with);
ecdsa_result INSTANCE(verify_message_with)(const ecdsa_curve *curve, const ecdsa_hash *hash,
                                           const uint8_t *key, size_t key_len,
                                           const uint8_t *message, size_t message_len,
                                           const uint8_t *sig, size_t sig_len) {
  const redundant_address key_copy = key;
  const redundant_span message_copy = {message, message_len};
  if (hash == NULL || key == NULL || sig == NULL || !LIKELY(message != NULL || message_len == 0)) {
    return (ecdsa_result){ECDSA_BAD_ARGUMENT};
  }
  if (!LIKELY(backend_has_curve())) {
    RETURN_UNSUPPORTED(ecdsa_result, verify_message_with,
                       (curve, hash, key, key_len, message, message_len, sig, sig_len));
  }
  if (!are_operands_encoded(key, key_len, sig_len)) {
    return (ecdsa_result){select_operand_error(sig, sig_len, ECDSA_BAD_KEY)};
  }
  backend_job job;
  const uint32_t code =
      confirm_key_address(&job, backend_start_job(&job, key, sig), key, &key_copy);
  if (code != ECDSA_OK) {
    return (ecdsa_result){code};
  }

  /* Set words[0] to UINT32_MAX, so that a skipped hash cannot yield a zero or stale digest. */
  uint32_t words[ECDSA_DIGEST_MAX_SIZE / WORD_SIZE];
  *(volatile uint32_t *)words = UINT32_MAX;
  uint8_t *const digest = (uint8_t *)words;
  const size_t digest_len = hash->digest_size;
  const redundant_span digest_copy = {digest, digest_len};

  const uint32_t hash_code =
      backend_hash_message(hash, message, message_len, &message_copy, digest);
  /* digest_len and its copy come from one load, and a length of 0 would make e = 0. */
  if (hash_code != ECDSA_OK || !is_same_span(&message_copy, message, message_len) ||
      !is_valid_digest(digest, digest_len)) {
    backend_abort_job(&job);
    return (ecdsa_result){hash_code == ECDSA_TIMEOUT ? ECDSA_TIMEOUT : ECDSA_FAULT};
  }
  return (ecdsa_result){backend_finish_job(&job, digest, digest_len, &digest_copy)};
}

/* Beside a run of the coprocessor, a copy that is unrolled for this curve is worth its size. */
static FORCE_INLINE size_t decode_signature(uint8_t *sig, const uint8_t *der, size_t der_len) {
#ifdef BACKEND_IS_COPROCESSOR
  return decode_der_signature(sig, CURVE_SCALAR_BYTES, der, der_len);
#else
  return ecdsa_decode_der_signature(sig, CURVE_SCALAR_BYTES, der, der_len);
#endif
}

DECLARE_INSTANCE(verify_digest_der);
ecdsa_result INSTANCE(verify_digest_der)(const ecdsa_curve *curve, const uint8_t *key,
                                         size_t key_len, const uint8_t *digest, size_t digest_len,
                                         const uint8_t *der, size_t der_len) {
  const redundant_address key_copy = key;
  const redundant_span digest_copy = {digest, digest_len};
  if (der == NULL) {
    return (ecdsa_result){ECDSA_BAD_ARGUMENT};
  }
  _Alignas(uint32_t) uint8_t sig[CURVE_SIGNATURE_BYTES];
  const size_t sig_len = decode_signature(sig, der, der_len);
  if (!LIKELY(key == key_copy && is_same_span(&digest_copy, digest, digest_len))) {
    return (ecdsa_result){ECDSA_FAULT};
  }
  return INSTANCE(verify_digest)(curve, key, key_len, digest, digest_len, sig, sig_len);
}

DECLARE_INSTANCE(verify_message_der);
ecdsa_result INSTANCE(verify_message_der)(const ecdsa_curve *curve, const ecdsa_hash *hash,
                                          const uint8_t *key, size_t key_len,
                                          const uint8_t *message, size_t message_len,
                                          const uint8_t *der, size_t der_len) {
  const redundant_address key_copy = key;
  const redundant_span message_copy = {message, message_len};
  if (der == NULL) {
    return (ecdsa_result){ECDSA_BAD_ARGUMENT};
  }
  _Alignas(uint32_t) uint8_t sig[CURVE_SIGNATURE_BYTES];
  const size_t sig_len = decode_signature(sig, der, der_len);
  if (!LIKELY(key == key_copy && is_same_span(&message_copy, message, message_len))) {
    return (ecdsa_result){ECDSA_FAULT};
  }
  return INSTANCE(verify_message_with)(curve, hash, key, key_len, message, message_len, sig,
                                       sig_len);
}

DECLARE_INSTANCE(verify_digest_prepared);
ecdsa_result INSTANCE(verify_digest_prepared)(const ecdsa_curve *curve, const uint32_t *prepared,
                                              size_t prepared_len, const uint8_t *digest,
                                              size_t digest_len, const uint8_t *sig,
                                              size_t sig_len) {
  const redundant_address key_copy = prepared;
  const redundant_span digest_copy = {digest, digest_len};
  if (prepared == NULL || sig == NULL || !is_valid_digest(digest, digest_len)) {
    return (ecdsa_result){ECDSA_BAD_ARGUMENT};
  }
  if (!LIKELY(backend_has_curve())) {
    RETURN_UNSUPPORTED(ecdsa_result, verify_digest_prepared,
                       (curve, prepared, prepared_len, digest, digest_len, sig, sig_len));
  }
  uint32_t code =
      ecdsa_check_prepared_header(prepared, prepared_len, CURVE_IDENTIFIER, CURVE_WORDS);
  if (code != ECDSA_OK || sig_len != CURVE_SIGNATURE_BYTES) {
    return (ecdsa_result){select_operand_error(sig, sig_len, code)};
  }
  backend_job job;
  code = confirm_key_address(&job, backend_start_prepared_job(&job, prepared, sig), prepared,
                             &key_copy);
  if (code != ECDSA_OK) {
    return (ecdsa_result){code};
  }
  return (ecdsa_result){backend_finish_job(&job, digest, digest_len, &digest_copy)};
}

DECLARE_INSTANCE(check_key);
ecdsa_status INSTANCE(check_key)(const ecdsa_curve *curve, const uint8_t *key, size_t key_len) {
  if (key == NULL) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  if (!LIKELY(backend_has_curve())) {
    RETURN_UNSUPPORTED(ecdsa_status, check_key, (curve, key, key_len));
  }
  return (ecdsa_status){is_encoded_point(key, key_len) ? backend_check_key(key) : ECDSA_BAD_KEY};
}

#endif
