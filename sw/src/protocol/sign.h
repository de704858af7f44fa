/* Deterministic signing (RFC 6979, sections 2.4 and 3.2).
 *
 * One faulty signature can reveal the private key, even if it verifies: a fault in the derivation
 * of the nonce yields a valid signature with a known nonce. So the whole signature, from the hash
 * onwards, is computed twice from two copies of the arguments, and released only if both agree.
 * A coprocessor with a signer does that itself, for the hashes that it has. */
#ifndef ECDSA_PROTOCOL_SIGN_H
#define ECDSA_PROTOCOL_SIGN_H

#include "backend/signing_request.h"
#include "encoding/der_signature.h"
#include "protocol/private_call.h"
#include "protocol/rfc6979.h"

static uint32_t convert_message(uint32_t *e, const ecdsa_hash *hash, const uint8_t *message,
                                size_t len) {
  _Alignas(uint32_t) uint8_t digest[ECDSA_DIGEST_MAX_SIZE];
  const uint32_t code = hash_message(hash, message, len, digest);
  return code == ECDSA_OK ? convert_digest(e, hash, digest, hash->digest_size)
                          : confirm_failure(code);
}

/* A nonce in range makes r or s 0 with probability 2/n, so a second such nonce means a fault. */
enum { NONCE_LIMIT = 2 };

HOLDS_SECRETS static uint32_t compute_signature(number_pair *signature,
                                                const volatile signing_request *request) {
  uint32_t e[CURVE_WORDS];
  uint32_t k[CURVE_WORDS];
  uint32_t code = request->compute_e(e, request->hash, request->data, request->data_len);
  if (code != STEP_COMPLETE) {
    return code;
  }
  const rfc6979_seed seed = {THIS_CURVE, request->hash,    request->private_key,
                             e,          request->entropy, request->entropy_len};
  for (unsigned nonce_index = 0; nonce_index < NONCE_LIMIT; nonce_index++) {
    code = ecdsa_derive_nonce(k, &seed, nonce_index, CURVE_CANDIDATE_LIMIT + nonce_index);
    if (LIKELY(code == STEP_COMPLETE)) {
      code = backend_sign(signature, seed.private_key, k, e);
    }
    if (LIKELY(code != ECDSA_MISMATCH)) {
      return code;
    }
  }
  return ECDSA_FAULT;
}

/* Writes and confirms the output, if the two computations agree. */
static FORCE_INLINE uint32_t release_signature(const number_pair *signature,
                                               const number_pair *copy, guarded_output *output) {
  if (!are_pairs_equal(signature, copy)) {
    return ECDSA_FAULT;
  }
  ecdsa_declassify(signature, sizeof *signature);
  ecdsa_write_number(output->bytes, CURVE_SCALAR_BYTES, signature->first);
  ecdsa_write_number(output->bytes + CURVE_SCALAR_BYTES, CURVE_SCALAR_BYTES, signature->second);
  const uint8_t *const sig = output->checked_bytes;
  return confirm_output(
      is_output_equal(sig, CURVE_SCALAR_BYTES, copy->first) &&
          is_output_equal(sig + CURVE_SCALAR_BYTES, CURVE_SCALAR_BYTES, copy->second),
      output, CURVE_SIGNATURE_BYTES);
}

HOLDS_SECRETS static uint32_t sign_twice(const volatile signing_request requests[2],
                                         guarded_output *output) {
  const redundant_address output_copy = output;
  number_pair signature;
  number_pair copy;
  uint32_t code = compute_signature(&signature, &requests[0]);
  if (LIKELY(code == STEP_COMPLETE)) {
    code = compute_signature(&copy, &requests[1]);
  }
  if (code != STEP_COMPLETE) {
    return code;
  }
  return output_copy == output ? release_signature(&signature, &copy, output) : ECDSA_FAULT;
}

/* The frames of sign_twice and compute_signature, and the deeper of their callees. */
DEFINE_WIPE(wipe_signing, 3 * sizeof(number_pair) + 32 * sizeof(uintptr_t) +
                              MAXIMUM(RFC6979_STACK_BYTES, BACKEND_SECRET_STACK_BYTES))

/* Checks every input except the key. */
static FORCE_INLINE bool is_signing_request_valid(const volatile signing_request *request,
                                                  const ecdsa_curve *curve) {
  const ecdsa_hash *const hash = request->hash;
  const size_t data_len = request->data_len;
  return is_this_curve(curve) && LIKELY(hash != NULL) &&
         (LIKELY(request->data != NULL) || data_len == 0) &&
         (LIKELY(data_len == hash->digest_size) || request->compute_e != convert_digest) &&
         LIKELY(request->entropy_len <= (request->entropy == NULL ? 0 : ECDSA_ENTROPY_MAX_SIZE));
}

static FORCE_INLINE bool are_signing_arguments_valid(const volatile signing_request *request,
                                                     const ecdsa_curve *curve,
                                                     const guarded_output *sig,
                                                     size_t sig_capacity) {
  return is_signing_request_valid(request, curve) &&
         is_valid_output(sig->bytes, sig_capacity, CURVE_SIGNATURE_BYTES);
}

/* Checks the arguments, then signs. Returns ECDSA_UNSUPPORTED if the hardware cannot sign. */
static uint32_t sign_request(const volatile signing_request requests[2], const ecdsa_curve *curve,
                             guarded_output *sig, size_t sig_capacity) {
  const volatile signing_request *const request = &requests[0];
  if (request->private_key == NULL ||
      !are_signing_arguments_valid(request, curve, sig, sig_capacity)) {
    return ECDSA_BAD_ARGUMENT;
  }
  if (!supports_private_keys()) {
    return ECDSA_UNSUPPORTED;
  }
  if (request->private_key_len != CURVE_SCALAR_BYTES) {
    return ECDSA_BAD_PRIVATE_KEY;
  }
  if (LIKELY(backend_has_signer(request->hash))) {
    const uint32_t code = backend_write_signature(sig, requests);
    /* If only the hash unit is busy, the CPU derives the nonce. A written output may have replaced
     * an input, so no fault may lead from there to a second signature. */
    if (LIKELY(code != ECDSA_BUSY) || sig->code == ECDSA_OK) {
      return get_confirmed_code(code, sig);
    }
  }
  if (backend_is_busy()) {
    return ECDSA_BUSY;
  }
  const uint32_t code = sign_twice(requests, sig);
  wipe_signing();
  return get_confirmed_code(code, sig);
}

/* Encodes the signature in `raw` if `code` is ECDSA_OK, and checks the encoding by decoding it.
 * Sets **der_len, and returns the code of the call. */
NO_INLINE static uint32_t encode_result(uint32_t code, const guarded_output *raw,
                                        guarded_output *der, size_t *const volatile *der_len) {
  if (!LIKELY(der->bytes == der->checked_bytes)) {
    code = ECDSA_FAULT;
  }
  if (code == ECDSA_OK) {
    /* After a skipped instruction, an address left in a register could be the end of a copy. */
    ecdsa_zero_registers();
    **der_len = ecdsa_encode_der_signature(der->bytes, raw->bytes, CURVE_SCALAR_BYTES);
    _Alignas(uint32_t) uint8_t decoded[CURVE_SIGNATURE_BYTES];
    bool is_correct =
        ecdsa_decode_der_signature(decoded, CURVE_SCALAR_BYTES, der->checked_bytes, **der_len) != 0;
    const uint8_t *const sig = raw->checked_bytes;
    for (size_t i = 0; i < sizeof decoded; i += WORD_SIZE) {
      /* The last word may overlap the one before it. */
      const size_t offset =
          sizeof decoded % WORD_SIZE == 0 ? i : MINIMUM(i, sizeof decoded - WORD_SIZE);
      is_correct &= read_misaligned_word(decoded + offset) == read_misaligned_word(sig + offset);
    }
    code = confirm_output(is_correct, der, CURVE_DER_SIGNATURE_MAX_BYTES);
  }
  if (code != ECDSA_OK) {
    **der_len = 0;
  }
  return code;
}

/* Each copy is stored directly from the argument registers, field by field. */
#define STORE_REQUEST(request, converter, key, key_len, slot_index)                            \
  (request).hash = hash, (request).private_key = (key), (request).private_key_len = (key_len), \
  (request).slot = (slot_index), (request).data = data, (request).data_len = data_len,         \
  (request).entropy = entropy, (request).entropy_len = entropy_len,                            \
  (request).compute_e = (converter)

/* The key's parameters in the calls on a key in memory. On RV32 their output pointer arrives on the
 * stack, and `volatile` makes each use a separate load. */
#define MEMORY_KEY_PARAMETERS const uint8_t *private_key, size_t private_key_len
#define MEMORY_KEY_ARGUMENTS private_key, private_key_len
#define MEMORY_KEY_OUTPUT uint8_t *volatile

/* Defines `function`, which encodes the signature of `raw_function`. */
#define DEFINE_DER_CALL(function, raw_function, KEY)                                            \
  DECLARE_INSTANCE(function);                                                                   \
  ecdsa_status INSTANCE(function)(const ecdsa_curve *curve, const ecdsa_hash *hash,             \
                                  KEY##_PARAMETERS, const uint8_t *data, size_t data_len,       \
                                  const uint8_t *entropy, size_t entropy_len, KEY##_OUTPUT der, \
                                  size_t der_capacity, size_t *volatile der_len) {              \
    zero_saved_registers();                                                                     \
    if (der_len == NULL) {                                                                      \
      return (ecdsa_status){ECDSA_BAD_ARGUMENT};                                                \
    }                                                                                           \
    _Alignas(uint32_t) uint8_t sig[CURVE_SIGNATURE_BYTES];                                      \
    guarded_output raw = GUARD_OUTPUT(sig);                                                     \
    guarded_output output = GUARD_OUTPUT(der);                                                  \
    uint32_t code = ECDSA_BAD_ARGUMENT;                                                         \
    if (is_valid_output(der, der_capacity, CURVE_DER_SIGNATURE_MAX_BYTES)) {                    \
      code = INSTANCE(raw_function)(curve, hash, KEY##_ARGUMENTS, data, data_len, entropy,      \
                                    entropy_len, raw.bytes, sizeof sig)                         \
                 .code;                                                                         \
    }                                                                                           \
    code = encode_result(code, &raw, &output, &der_len);                                        \
    return (ecdsa_status){get_confirmed_code(code, &output)};                                   \
  }

/* Defines the raw call `function`, and function_der around it. */
#define DEFINE_SIGNING_CALLS(function, compute_e)                                              \
  DECLARE_INSTANCE(function);                                                                  \
  ecdsa_status INSTANCE(function)(const ecdsa_curve *curve, const ecdsa_hash *hash,            \
                                  MEMORY_KEY_PARAMETERS, const uint8_t *data, size_t data_len, \
                                  const uint8_t *entropy, size_t entropy_len,                  \
                                  MEMORY_KEY_OUTPUT sig, size_t sig_capacity) {                \
    zero_saved_registers();                                                                    \
    volatile signing_request requests[2];                                                      \
    STORE_REQUEST(requests[0], compute_e, private_key, private_key_len, 0);                    \
    STORE_REQUEST(requests[1], compute_e, private_key, private_key_len, 0);                    \
    guarded_output output = GUARD_OUTPUT(sig);                                                 \
    const uint32_t code = sign_request(requests, curve, &output, sig_capacity);                \
    if (code == ECDSA_UNSUPPORTED) {                                                           \
      RETURN_UNSUPPORTED(ecdsa_status, function,                                               \
                         (curve, hash, private_key, private_key_len, data, data_len, entropy,  \
                          entropy_len, output.bytes, sig_capacity));                           \
    }                                                                                          \
    return (ecdsa_status){code};                                                               \
  }                                                                                            \
  DEFINE_DER_CALL(function##_der, function, MEMORY_KEY)

DEFINE_SIGNING_CALLS(sign_digest, convert_digest)
DEFINE_SIGNING_CALLS(sign_message, convert_message)

#endif
