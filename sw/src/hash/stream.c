/* Buffering and padding (FIPS 180-4, section 5.1), for every hash.
 *
 * With the hash unit a block costs under one cycle a byte, less than the bytewise memcpy and memset
 * of a small libc. So whole blocks are compressed in place, and the loops here move four
 * bytes per iteration. */
#include <stdbool.h>

#include "common/bytes.h"
#include "common/secret.h"
#include "common/wipe.h"
#include "hash/hash.h"

enum { PADDING_MARK = 0x80 };

/* The compression functions wipe their own frames. Optimized code in this file and in the hash
 * unit's driver holds the input only in registers; unoptimized code also has it in its frames. */
#ifdef __OPTIMIZE__
static inline void wipe_stream(void) {}
#else
DEFINE_WIPE(wipe_stream, 160 * sizeof(uintptr_t))
#endif

/* Zeroes the buffer from byte `from` up to `to`, which is a multiple of four. */
static inline void zero_buffer(ecdsa_hash_context *context, size_t from, size_t to) {
  for (; from % WORD_SIZE != 0; from++) {
    context->buffer.bytes[from] = 0;
  }
  /* Volatile, or the compiler would make a call to memset of this. */
  volatile uint32_t *const end = context->buffer.words + to / WORD_SIZE;
  for (volatile uint32_t *word = context->buffer.words + from / WORD_SIZE; word != end; word++) {
    *word = 0;
  }
}

/* `size` is a multiple of 16. */
static inline void wipe_words(volatile uint32_t *words, size_t size) {
  for (volatile uint32_t *const end = words + size / WORD_SIZE; words != end; words += 4) {
    words[0] = 0, words[1] = 0, words[2] = 0, words[3] = 0;
  }
}

static inline bool is_open(const ecdsa_hash_context *context) {
  return context != NULL && context->hash != NULL;
}

/* The message may be a secret, and a skipped copy must not reuse it for the next one. Every failed
 * update ends here too, so a message with a gap never gets a digest. */
ecdsa_status ecdsa_close_hash_context(ecdsa_hash_context *context, uint32_t code) {
  wipe_words(context->buffer.words, context->hash->block_size);
  wipe_words(context->state, context->hash->block_size / 2);
  context->hash = NULL;
  context->update = NULL;
  return (ecdsa_status){code};
}

size_t ecdsa_hash_size(const ecdsa_hash *hash) { return hash == NULL ? 0 : hash->digest_size; }

ecdsa_status ecdsa_hash_init(ecdsa_hash_context *context, const ecdsa_hash *hash) {
  if (context == NULL) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  context->hash = hash;
  context->update = hash == NULL ? NULL : hash->update;
  if (hash == NULL) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  context->length = 0;
  const uint32_t *from = hash->initial_state;
  const uint32_t *const end = from + hash->block_size / 2 / WORD_SIZE;
  for (uint32_t *to = context->state; from != end; to += 4, from += 4) {
    to[0] = from[0], to[1] = from[1], to[2] = from[2], to[3] = from[3];
  }
  return (ecdsa_status){ECDSA_OK};
}

static FORCE_INLINE uint32_t add_blocks(ecdsa_hash_context *context, size_t block_size,
                                        const uint8_t *blocks, size_t len) {
  (void)block_size;
  return context->hash->compress(context->state, blocks, len);
}

static FORCE_INLINE uint32_t finish_blocks(const ecdsa_hash_context *context, size_t block_size,
                                           uint32_t code) {
  (void)context, (void)block_size;
  return code;
}

#include "hash/stream_update.h"

NO_INLINE ecdsa_status ecdsa_append_to_buffer(ecdsa_hash_context *context, const uint8_t *data,
                                              size_t len) {
  const size_t buffered_len = count_buffered_bytes(context, context->hash->block_size);
  context->length += len;
  copy_misaligned(context->buffer.bytes + buffered_len, data, len);
  return (ecdsa_status){ECDSA_OK};
}

ecdsa_status ecdsa_update_by_compression(ecdsa_hash_context *context, const uint8_t *data,
                                         size_t len) {
  const size_t block_size = context->hash->block_size;
  if (!is_block_completed(context, block_size, len)) {
    return ecdsa_append_to_buffer(context, data, len);
  }
  const uint32_t code = update_stream(context, block_size, data, len);
  return code == ECDSA_OK ? (ecdsa_status){ECDSA_OK} : ecdsa_close_hash_context(context, code);
}

ecdsa_status ecdsa_hash_update(ecdsa_hash_context *context, const uint8_t *data, size_t len) {
  if (!LIKELY(context != NULL && context->update != NULL)) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  if (!LIKELY(data != NULL)) {
    return len == 0 ? (ecdsa_status){ECDSA_OK}
                    : ecdsa_close_hash_context(context, ECDSA_BAD_ARGUMENT);
  }
  const ecdsa_status status = context->update(context, data, len);
  wipe_stream();
  return status;
}

static inline uint32_t compress_padding(ecdsa_hash_context *context) {
  const ecdsa_hash *const hash = context->hash;
  const size_t block_size = hash->block_size;
  uint8_t *const block = context->buffer.bytes;

  size_t used = count_buffered_bytes(context, block_size);
  block[used++] = PADDING_MARK;
  /* The length field takes the last eighth of a block. */
  if (used > block_size - block_size / 8) {
    zero_buffer(context, used, block_size);
    const uint32_t code = hash->compress(context->state, block, block_size);
    if (code != ECDSA_OK) {
      return code;
    }
    used = 0;
  }
  const uint64_t bits = context->length * 8;
  const size_t length_offset = block_size - sizeof bits;
  zero_buffer(context, used, length_offset);
  store_big_endian(block + length_offset, (uint32_t)(bits >> 32));
  store_big_endian(block + length_offset + WORD_SIZE, (uint32_t)bits);
  return hash->compress(context->state, block, block_size);
}

/* A fault in the address of H0 could select zeros, a digest for which anyone can sign. A real
 * digest starts with 128 zero bits once in 2^128 messages. */
static inline uint32_t write_digest(const ecdsa_hash_context *context, uint8_t *digest) {
  const uint32_t *word = context->state + context->hash->block_size / 2 / WORD_SIZE;
  const uint8_t *const end = digest + context->hash->digest_size;
  uint32_t leading_bits = 0;
#pragma GCC unroll 4
  for (size_t i = 0; i < 4; i++, digest += WORD_SIZE) {
    const uint32_t value = *--word;
    leading_bits |= value;
    store_big_endian(digest, value);
  }
  for (; digest != end; digest += WORD_SIZE) {
    store_big_endian(digest, *--word);
  }
  return declassify_nonzero(leading_bits) ? ECDSA_OK : ECDSA_FAULT;
}

ecdsa_status ecdsa_hash_final(ecdsa_hash_context *context, uint8_t *digest,
                              size_t digest_capacity) {
  if (!is_open(context) || digest == NULL || digest_capacity < context->hash->digest_size) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  uint32_t code = compress_padding(context);
  if (code == ECDSA_OK) {
    code = write_digest(context, digest);
  }
  wipe_stream();
  ecdsa_zero_registers();
  return ecdsa_close_hash_context(context, code);
}
