/* Signing on a unit that derives the nonce, and computes the signature twice. The unit cannot tell
 * whether it got the intended inputs, so each is checked against the second copy of the request. */
#ifndef ECDSA_BACKEND_COPROCESSOR_SIGNER_H
#define ECDSA_BACKEND_COPROCESSOR_SIGNER_H

#include "backend/coprocessor/multiplication.h"
#include "backend/signing_request.h"

static FORCE_INLINE bool backend_has_signer(const ecdsa_hash *hash) {
  return LIKELY(backend_has_slots()) && LIKELY((read_features() & hash->unit_feature) != 0);
}

static FORCE_INLINE uint32_t get_signing_options(const volatile signing_request *request) {
  _Static_assert(XECDSA_NONCE_HASH_SHA256 == 0 && XECDSA_NONCE_HASH_SHA224 == 1 &&
                     XECDSA_NONCE_HASH_SHA512 == 2 && XECDSA_NONCE_HASH_SHA384 == 3,
                 "bit 1 selects the longer block, and bit 0 the truncated digest");
  const ecdsa_hash *const hash = request->hash;
  const uint32_t nonce_hash =
      2 * (hash->block_size / SHA512_BLOCK_SIZE) + (2 * hash->digest_size < hash->block_size);
  return request->slot << XECDSA_KEY_OPTIONS_SLOT | nonce_hash << XECDSA_KEY_OPTIONS_HASH |
         request->entropy_len << XECDSA_KEY_OPTIONS_ENTROPY_SIZE;
}

/* Whether the data is a digest whose first bytes are e, and certainly below n. */
static FORCE_INLINE bool has_direct_digest(const volatile signing_request *request) {
  static const uint32_t order[CURVE_WORDS] = CURVE_ORDER_WORDS;
  return request->compute_e == convert_digest && is_direct_digest_length(request->data_len) &&
         (CURVE_IS_BINARY || load_big_endian(request->data) < order[CURVE_WORDS - 1]);
}

/* The unit refuses an e of n or more, so the second copy needs no such test. */
static FORCE_INLINE void load_direct_digest(const volatile signing_request requests[2]) {
  enum { HIGH_BYTES = WORD_SIZE * (DIRECT_WORDS - E_LOWER_WORDS) };
  const uint8_t *const digest = requests[0].data;
  CHECKED_LOAD_BIG_ENDIAN(XECDSA_LOAD_E, E_LOWER_WORDS, digest + HIGH_BYTES,
                          requests[1].data + HIGH_BYTES);
  if (HIGH_BYTES != 0) {
    CHECKED_LOAD_BIG_ENDIAN(XECDSA_LOAD_E_HIGH, E_HIGH_WORDS, digest + UPPER_BYTES,
                            requests[1].data + UPPER_BYTES);
  }
  if (UPPER_WORDS != 0) {
    CHECKED_LOAD_BIG_ENDIAN(XECDSA_LOAD_E_UPPER, UPPER_WORDS, digest, requests[1].data);
  }
  reset_unit_unless(requests[1].compute_e == convert_digest &&
                    is_direct_digest_length(requests[1].data_len));
}

static FORCE_INLINE bool is_hash_unit_free(void) {
  uint32_t is_granted;
  XECDSA_READ(is_granted, XECDSA_READ_HASH_CLAIM);
  if (is_granted == 0) {
    return false;
  }
  XECDSA_COMMAND(XECDSA_BIT(CONTROL_HASH_RELEASE));
  return true;
}

/* Computes e from each copy of the request, and loads it. Returns STEP_COMPLETE, or the failure. */
NO_INLINE static uint32_t load_computed_e(const volatile signing_request requests[2]) {
  /* The signer needs the hash unit, so this check precedes the hashing of a message. */
  if (!is_hash_unit_free()) {
    return ECDSA_BUSY;
  }

  number_pair e;
  const uint32_t *const volatile address_copy = e.first;
  uint32_t code =
      requests[0].compute_e(e.first, requests[0].hash, requests[0].data, requests[0].data_len);
  if (code == STEP_COMPLETE) {
    code =
        requests[1].compute_e(e.second, requests[1].hash, requests[1].data, requests[1].data_len);
  }
  if (code != STEP_COMPLETE) {
    return code;
  }
  CHECKED_LOAD(XECDSA_LOAD_E, E_LOWER_WORDS, e.first, address_copy);
  if (E_HIGH_WORDS != 0) {
    CHECKED_LOAD(XECDSA_LOAD_E_HIGH, E_HIGH_WORDS, e.first + E_LOWER_WORDS,
                 address_copy + E_LOWER_WORDS);
  }
  if (UPPER_WORDS != 0) {
    CHECKED_LOAD(XECDSA_LOAD_E_UPPER, UPPER_WORDS, e.first + LOWER_WORDS,
                 address_copy + LOWER_WORDS);
  }
  return ecdsa_are_numbers_equal(address_copy, e.second, CURVE_WORDS) ? STEP_COMPLETE : ECDSA_FAULT;
}

/* The unit takes all 16 words, and ignores the bytes past the entropy's size. Returns that size. */
NO_INLINE static size_t load_entropy(const volatile signing_request requests[2]) {
  _Static_assert(ECDSA_ENTROPY_MAX_SIZE == WORD_SIZE * XECDSA_LOAD_ENTROPY_WORDS, "");
  _Alignas(uint32_t) uint8_t padded[ECDSA_ENTROPY_MAX_SIZE];
  uint8_t *const volatile address_copy = padded;
#pragma GCC unroll 16
  for (size_t i = 0; i < XECDSA_LOAD_ENTROPY_WORDS; i++) {
    ((volatile aliasing_word *)padded)[i] = 0;
  }
  copy_bytes(padded, requests[0].entropy, requests[0].entropy_len);
  CHECKED_LOAD_BIG_ENDIAN(XECDSA_LOAD_ENTROPY, XECDSA_LOAD_ENTROPY_WORDS, padded, address_copy);

  const uint8_t *const loaded = address_copy;
  const uint8_t *const entropy = requests[1].entropy;
  const size_t len = requests[1].entropy_len;
  uint32_t difference = 0;
  size_t offset = 0;
  for (; offset + WORD_SIZE <= len; offset += WORD_SIZE) {
    difference |= read_misaligned_word(loaded + offset) ^ read_misaligned_word(entropy + offset);
  }
  for (; offset < len; offset++) {
    difference |= loaded[offset] ^ entropy[offset];
  }
  reset_unit_unless(difference == 0);
  return len;
}

/* Returns ECDSA_PENDING, and sets *command to the start command; or the failure, after which the
 * caller releases the unit. Either way, wipe_signing_run must follow. */
HOLDS_SECRETS static uint32_t load_signing_run(const volatile signing_request requests[2],
                                               uint32_t *command) {
  uint32_t bits = START_COMMAND(SIGN) | XECDSA_BIT(CONTROL_DERIVE_NONCE) | XECDSA_BIT(CONTROL_SYNC);
  select_curve();
  load_key_options(get_signing_options(&requests[0]));
  const uint8_t *const d = requests[0].private_key;
  if (LIKELY(d != NULL)) {
    CHECKED_LOAD_BYTES(R, d, requests[1].private_key);
  } else {
    bits |= XECDSA_BIT(CONTROL_USE_SLOT);
    reset_unit_unless(requests[1].private_key == NULL);
  }
  if (LIKELY(has_direct_digest(&requests[0]))) {
    load_direct_digest(requests);
  } else {
    const uint32_t code = load_computed_e(requests);
    if (code != STEP_COMPLETE) {
      return code;
    }
    bits |= SYNC_WHOLE_E;
  }
  if (!LIKELY(requests[0].entropy_len == 0)) {
    const size_t loaded_len = load_entropy(requests);
    reset_unit_unless(loaded_len == requests[1].entropy_len);
  }
  reset_unit_unless(read_key_options() == get_signing_options(&requests[1]));
  *command = bits;
  return ECDSA_PENDING;
}

/* The frames of load_signing_run and its callees, among them a message's hash context and digest.
 */
DEFINE_WIPE(wipe_signing_run, sizeof(number_pair) + sizeof(ecdsa_hash_context) +
                                  ECDSA_DIGEST_MAX_SIZE + 96 * sizeof(uintptr_t))

/* The stack is wiped while the unit works. */
static FORCE_INLINE uint32_t backend_write_signature(guarded_output *output,
                                                     const volatile signing_request requests[2]) {
  if (!LIKELY(claim_unit())) {
    return ECDSA_BUSY;
  }
  uint32_t command = 0;
  const uint32_t code = load_signing_run(requests, &command);
  XECDSA_COMMAND(command);
  wipe_signing_run();
  if (!LIKELY(code == ECDSA_PENDING)) {
    release_unit();
    return confirm_failure(code);
  }
  return finish_signing(output);
}

#endif
