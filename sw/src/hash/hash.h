/* The description of a hash. Each one names its own compression function, so firmware links only
 * the hashes that it names. */
#ifndef ECDSA_HASH_HASH_H
#define ECDSA_HASH_HASH_H

#include <stdbool.h>

#include "common/compiler.h"
#include "ecdsa.h"

/* Compresses `len` bytes: one or more whole blocks, at any alignment. Returns ECDSA_OK, or another
 * code with `state` undefined. Nothing that depends on the blocks remains on the stack.
 *
 * A state is H0 to H7 as one number, least significant word first, as the hash unit holds it. */
typedef uint32_t ecdsa_compress_function(uint32_t *state, const uint8_t *blocks, size_t len);

/* ecdsa_hash_update, for an open context and `data` that is not null. ecdsa_hash_init copies the
 * hash's function to the context, where the function may replace itself by a more specific one. */
typedef ecdsa_status ecdsa_update_function(ecdsa_hash_context *context, const uint8_t *data,
                                           size_t len);

struct ecdsa_hash {
  ecdsa_update_function *update;
  ecdsa_compress_function *compress;
  const uint32_t *initial_state; /* half a block long */
  size_t block_size;             /* 64 or 128 */
  size_t digest_size;
  uint32_t unit_feature; /* the bit of `features` that a coprocessor with this hash sets, or 0 */
};

enum { SHA256_BLOCK_SIZE = 64, SHA512_BLOCK_SIZE = 128 };

#define HMAC_INNER_PAD UINT32_C(0x36363636)
#define HMAC_OUTER_PAD UINT32_C(0x5C5C5C5C)

ecdsa_compress_function ecdsa_compress_sha256_on_cpu;
ecdsa_compress_function ecdsa_compress_sha512_on_cpu;

/* Calls context->hash->compress. */
ecdsa_update_function ecdsa_update_by_compression;

/* For an update that does not complete a block. */
ecdsa_update_function ecdsa_append_to_buffer;

static FORCE_INLINE size_t count_buffered_bytes(const ecdsa_hash_context *context,
                                                size_t block_size) {
  return (size_t)context->length & (block_size - 1);
}

static FORCE_INLINE bool is_block_completed(const ecdsa_hash_context *context, size_t block_size,
                                            size_t len) {
  return len >= block_size - count_buffered_bytes(context, block_size);
}

/* Wipes and closes an open context, and returns `code`. */
ecdsa_status ecdsa_close_hash_context(ecdsa_hash_context *context, uint32_t code);

/* Opens `context`, and adds a whole message. Returns ECDSA_OK, or the first failure. */
static FORCE_INLINE uint32_t begin_message_hash(ecdsa_hash_context *context, const ecdsa_hash *hash,
                                                const uint8_t *message, size_t len) {
  const uint32_t code = ecdsa_hash_init(context, hash).code;
  return code == ECDSA_OK ? ecdsa_hash_update(context, message, len).code : code;
}

/* Hashes a whole message into `digest`, with the same codes. */
static inline uint32_t hash_message(const ecdsa_hash *hash, const uint8_t *message, size_t len,
                                    uint8_t digest[ECDSA_DIGEST_MAX_SIZE]) {
  ecdsa_hash_context context;
  const uint32_t code = begin_message_hash(&context, hash, message, len);
  return code == ECDSA_OK ? ecdsa_hash_final(&context, digest, ECDSA_DIGEST_MAX_SIZE).code : code;
}

#endif
