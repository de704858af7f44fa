/* The hash of a message under verification, as a fault countermeasure.
 *
 * A skipped load leaves a word at its earlier value, usually 0, and so hides a change to a word
 * that was signed with that value. The hash unit detects a missing load of its own: see
 * hash_check_loads. This checks the last, partial block, which the CPU copies. */
#ifndef ECDSA_BACKEND_COPROCESSOR_CHECKED_HASH_H
#define ECDSA_BACKEND_COPROCESSOR_CHECKED_HASH_H

#include "common/misaligned.h"
#include "common/redundant_span.h"
#include "hash/hash.h"

static FORCE_INLINE bool has_buffered_tail(const ecdsa_hash_context *context,
                                           const redundant_span *message) {
  const size_t len = message->len;
  const size_t tail_len = len & (context->hash->block_size - 1);
  const uint8_t *buffered = context->buffer.bytes;
  const uint8_t *const end = buffered + tail_len;
  const uint8_t *const words_end = end - tail_len % WORD_SIZE;
  uintptr_t source = (uintptr_t)message->bytes + (len - tail_len);
  uint32_t difference = (uint32_t)(context->length ^ len);
  for (; buffered != words_end; buffered += WORD_SIZE, source += WORD_SIZE) {
    difference |= *(const aliasing_word *)buffered ^ read_misaligned_word((const uint8_t *)source);
  }
  for (; buffered != end; buffered++, source++) {
    difference |= *buffered ^ *(const uint8_t *)source;
  }
  return difference == 0;
}

static FORCE_INLINE uint32_t backend_hash_message(const ecdsa_hash *hash, const uint8_t *message,
                                                  size_t len, const redundant_span *message_copy,
                                                  uint8_t *digest) {
  ecdsa_hash_context context;
  const uint32_t code = begin_message_hash(&context, hash, message, len);
  if (!LIKELY(code == ECDSA_OK)) {
    return code;
  }
  if (!LIKELY(has_buffered_tail(&context, message_copy))) {
    return ecdsa_close_hash_context(&context, ECDSA_FAULT).code;
  }
  return ecdsa_hash_final(&context, digest, ECDSA_DIGEST_MAX_SIZE).code;
}

#endif
