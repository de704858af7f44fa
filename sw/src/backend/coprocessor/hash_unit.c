#include "backend/coprocessor/hash_unit.h"

#include "backend/coprocessor/driver.h"

/* The longest wait is two blocks, under 200 cycles, and a poll takes at least one. */
enum { POLL_LIMIT = 1024, POLLS_PER_ITERATION = 4 };

/* A version 1 unit ignores hash_check_loads. */
#define COMPRESS_COMMAND (XECDSA_BIT(CONTROL_HASH_COMPRESS) | XECDSA_BIT(CONTROL_HASH_CHECK_LOADS))

static FORCE_INLINE bool claim_hash_unit(void) {
  uint32_t granted;
  XECDSA_READ(granted, XECDSA_READ_HASH_CLAIM);
  return granted != 0;
}

static FORCE_INLINE bool claim_if_present(uint32_t feature) {
  return LIKELY((read_features() & feature) != 0) && LIKELY(claim_hash_unit());
}

static FORCE_INLINE uint32_t read_hash_status(void) {
  uint32_t status;
  XECDSA_READ(status, XECDSA_READ_HASH_STATUS);
  return status;
}

/* The unit is as fast as Ibex's loads, so the first poll usually succeeds. It is a comparison,
 * which saves the masking. */
static FORCE_INLINE bool wait_for_block_register(void) {
  if (LIKELY(read_hash_status() < XECDSA_BIT(HASH_STATUS_BLOCK_FULL))) {
    return true;
  }
  for (uint32_t remaining_polls = POLL_LIMIT; remaining_polls != 0; remaining_polls--) {
    if ((read_hash_status() & XECDSA_BIT(HASH_STATUS_BLOCK_FULL)) == 0) {
      return true;
    }
  }
  return false;
}

/* Unrolled, since each cycle between two polls can add one to the call. */
static FORCE_INLINE bool wait_until_idle(void) {
  for (uint32_t remaining_polls = POLL_LIMIT; remaining_polls != 0;
       remaining_polls -= POLLS_PER_ITERATION) {
#pragma GCC unroll 4
    for (size_t i = 0; i < POLLS_PER_ITERATION; i++) {
      if (read_hash_status() == 0) {
        return true;
      }
    }
  }
  return false;
}

static FORCE_INLINE void load_state(size_t block_size, const uint32_t *state) {
  if (block_size == SHA512_BLOCK_SIZE) {
    XECDSA_LOAD(XECDSA_LOAD_SHA512_BLOCK, XECDSA_READ_SHA512_STATE_WORDS, state);
    XECDSA_COMMAND(XECDSA_BIT(CONTROL_HASH_SET_STATE) | XECDSA_BIT(CONTROL_HASH_SHA512));
  } else {
    XECDSA_LOAD(XECDSA_LOAD_HASH_BLOCK, XECDSA_READ_HASH_STATE_WORDS, state);
    XECDSA_COMMAND(XECDSA_BIT(CONTROL_HASH_SET_STATE));
  }
}

/* Returns the base register for the loads of `block`. */
static FORCE_INLINE uintptr_t get_block_base(size_t block_size, const uint8_t *block) {
  return block_size == SHA512_BLOCK_SIZE
             ? XECDSA_BIG_ENDIAN_BASE(XECDSA_LOAD_SHA512_BLOCK, XECDSA_LOAD_SHA512_BLOCK_WORDS,
                                      block)
             : XECDSA_BIG_ENDIAN_BASE(XECDSA_LOAD_HASH_BLOCK, XECDSA_LOAD_HASH_BLOCK_WORDS, block);
}

/* Queues one block, advances `base` to the next, and waits until that may be loaded. */
static FORCE_INLINE bool queue_block(size_t block_size, uintptr_t *base) {
  if (block_size == SHA512_BLOCK_SIZE) {
    XECDSA_LOAD_BIG_ENDIAN_AT(XECDSA_LOAD_SHA512_BLOCK, XECDSA_LOAD_SHA512_BLOCK_WORDS, *base);
  } else {
    XECDSA_LOAD_BIG_ENDIAN_AT(XECDSA_LOAD_HASH_BLOCK, XECDSA_LOAD_HASH_BLOCK_WORDS, *base);
  }
  XECDSA_COMMAND(COMPRESS_COMMAND);
  /* The barrier keeps this addition in the one cycle for which the block register is full. */
  *base = apply_value_barrier(*base + block_size);
  return wait_for_block_register();
}

/* Queues `len` bytes of whole blocks, two for each taken branch. */
static FORCE_INLINE uint32_t queue_blocks(size_t block_size, const uint8_t *blocks, size_t len) {
  uintptr_t base = get_block_base(block_size, blocks);
  if (__builtin_constant_p(len) && len == block_size) {
    return queue_block(block_size, &base) ? ECDSA_OK : ECDSA_TIMEOUT;
  }
  /* Not computed from `base`, so that a wrong `base` changes the number of blocks. */
  const uintptr_t end =
      get_block_base(block_size, (const uint8_t *)apply_value_barrier((uintptr_t)blocks + len));
  do {
    if (!queue_block(block_size, &base)) {
      return ECDSA_TIMEOUT;
    }
    if (!LIKELY(base != end)) {
      break;
    }
    if (!queue_block(block_size, &base)) {
      return ECDSA_TIMEOUT;
    }
  } while (base != end);
  /* A skipped jump can continue at a call that hashes `blocks` on the CPU, so its register must
   * keep that value. */
  __asm__ volatile("" : : "r"(blocks));
  return ECDSA_OK;
}

/* A register index must be a constant expression, so this is not a loop. */
#define FOR_FOUR_WORDS(step, first, i) \
  step(first, i);                      \
  step(first, (i) + 1);                \
  step(first, (i) + 2);                \
  step(first, (i) + 3)
#define STORE_WORD(first, i)        \
  XECDSA_READ(word, (first) + (i)); \
  state[i] = word
#define ACCUMULATE_WORD(first, i)   \
  XECDSA_READ(word, (first) + (i)); \
  any_bits |= word

/* Returns false if the state reads as 0 by the end. That is so if the last word is 0, and then four
 * more are too, which those of a real state are once in 2^160 blocks. */
static FORCE_INLINE bool read_state(size_t block_size, uint32_t *state) {
  uint32_t word;
  if (block_size == SHA512_BLOCK_SIZE) {
    FOR_FOUR_WORDS(STORE_WORD, XECDSA_READ_SHA512_STATE, 0);
    FOR_FOUR_WORDS(STORE_WORD, XECDSA_READ_SHA512_STATE, 4);
    FOR_FOUR_WORDS(STORE_WORD, XECDSA_READ_SHA512_STATE, 8);
    FOR_FOUR_WORDS(STORE_WORD, XECDSA_READ_SHA512_STATE, 12);
  } else {
    FOR_FOUR_WORDS(STORE_WORD, XECDSA_READ_HASH_STATE, 0);
    FOR_FOUR_WORDS(STORE_WORD, XECDSA_READ_HASH_STATE, 4);
  }
  if (LIKELY(word != 0)) {
    return true;
  }
  uint32_t any_bits = 0;
  if (block_size == SHA512_BLOCK_SIZE) {
    FOR_FOUR_WORDS(ACCUMULATE_WORD, XECDSA_READ_SHA512_STATE, 0);
  } else {
    FOR_FOUR_WORDS(ACCUMULATE_WORD, XECDSA_READ_HASH_STATE, 0);
  }
  return any_bits != 0;
}

/* Waits for the queued blocks, reads the state and releases the unit. `code` tells whether all were
 * queued, and the result is that of the call.
 *
 * If other code released the unit, `state` is wiped, which would yield a forgeable digest or a
 * known nonce. The claim can then be taken again; or, if privileged code has taken it, every read
 * returns 0. The state also reads as 0 after a skipped load. */
static FORCE_INLINE uint32_t finish_compression(size_t block_size, uint32_t *state, uint32_t code) {
  /* A version 1 unit keeps the last loaded word, which hash_release does not wipe. */
  static const uint32_t zero = 0;
  XECDSA_LOAD(XECDSA_LOAD_HASH_BLOCK, 1, &zero);
  const uint32_t release = (uint32_t)apply_value_barrier(XECDSA_BIT(CONTROL_HASH_RELEASE));
  if (!LIKELY(code == ECDSA_OK && wait_until_idle())) {
    XECDSA_COMMAND(release);
    return ECDSA_TIMEOUT;
  }
  if (!LIKELY(read_state(block_size, state) && !claim_hash_unit())) {
    XECDSA_COMMAND(release);
    return ECDSA_FAULT;
  }
  XECDSA_COMMAND(release);
  return ECDSA_OK;
}

/* An ecdsa_compress_function, for a caller that has claimed the unit.
 *
 * After a skipped command or wait, the state is read unchanged. For the last block, that would give
 * a padded message the digest of the original. A real block leaves 128 bits unchanged once in
 * 2^128. */
static FORCE_INLINE uint32_t compress_blocks(size_t block_size, uint32_t *state,
                                             const uint8_t *blocks, size_t len) {
  const uint32_t *const volatile state_copy = state;
  const uint32_t previous[] = {state[0], state[1], state[2], state[3]};
  load_state(block_size, state);
  const uint32_t code =
      finish_compression(block_size, state, queue_blocks(block_size, blocks, len));
  const uint32_t *const next = state_copy;
  const bool has_changed = LIKELY(next[0] != previous[0]) || next[1] != previous[1] ||
                           next[2] != previous[2] || next[3] != previous[3];
  return has_changed || code != ECDSA_OK ? code : ECDSA_FAULT;
}

uint32_t ecdsa_compress_sha256_on_unit(uint32_t *state, const uint8_t *blocks, size_t len) {
  return claim_if_present(XECDSA_BIT(FEATURES_HASH))
             ? compress_blocks(SHA256_BLOCK_SIZE, state, blocks, len)
             : ecdsa_compress_sha256_on_cpu(state, blocks, len);
}

uint32_t ecdsa_compress_sha512_on_unit(uint32_t *state, const uint8_t *blocks, size_t len) {
  return claim_if_present(XECDSA_BIT(FEATURES_SHA512))
             ? compress_blocks(SHA512_BLOCK_SIZE, state, blocks, len)
             : ecdsa_compress_sha512_on_cpu(state, blocks, len);
}

static FORCE_INLINE uint32_t add_blocks(const ecdsa_hash_context *context, size_t block_size,
                                        const uint8_t *blocks, size_t len) {
  (void)context;
  return queue_blocks(block_size, blocks, len);
}

static FORCE_INLINE uint32_t finish_blocks(ecdsa_hash_context *context, size_t block_size,
                                           uint32_t code) {
  return finish_compression(block_size, context->state, code);
}

#include "hash/stream_update.h"

/* update_stream for whole blocks and an empty buffer. */
static FORCE_INLINE uint32_t update_whole_blocks(ecdsa_hash_context *context, size_t block_size,
                                                 const uint8_t *data, size_t len) {
  const uint32_t code = queue_blocks(block_size, data, len);
  context->length += len;
  return finish_compression(block_size, context->state, code);
}

/* The rest of an ecdsa_update_function that has claimed the unit. In an inline function, GCC 12
 * would not make the tail call, and every update would need a stack frame. */
#define RETURN_UPDATE(block_size, update)                         \
  do {                                                            \
    load_state(block_size, context->state);                       \
    const uint32_t code = update(context, block_size, data, len); \
    if (!LIKELY(code == ECDSA_OK)) {                              \
      return ecdsa_close_hash_context(context, code);             \
    }                                                             \
    return (ecdsa_status){ECDSA_OK};                              \
  } while (false)

/* Defines two ecdsa_update_functions for hardware that has this hash. A context keeps the faster,
 * `name`, for as long as all its updates are whole blocks, so that one has an empty buffer. */
#define DEFINE_UPDATE(name, block_size)                                                    \
  NO_INLINE static ecdsa_status name##_with_buffer(ecdsa_hash_context *context,            \
                                                   const uint8_t *data, size_t len) {      \
    if (!LIKELY(is_block_completed(context, block_size, len))) {                           \
      return ecdsa_append_to_buffer(context, data, len);                                   \
    }                                                                                      \
    if (!LIKELY(claim_hash_unit())) {                                                      \
      return ecdsa_update_by_compression(context, data, len);                              \
    }                                                                                      \
    RETURN_UPDATE(block_size, update_stream);                                              \
  }                                                                                        \
  static ecdsa_status name(ecdsa_hash_context *context, const uint8_t *data, size_t len) { \
    if (!LIKELY(len % (block_size) == 0 && len != 0 && claim_hash_unit())) {               \
      context->update = name##_with_buffer;                                                \
      return name##_with_buffer(context, data, len);                                       \
    }                                                                                      \
    RETURN_UPDATE(block_size, update_whole_blocks);                                        \
  }

DEFINE_UPDATE(update_sha256, SHA256_BLOCK_SIZE)
DEFINE_UPDATE(update_sha512, SHA512_BLOCK_SIZE)

/* The first update of a context detects the unit, for all of its updates. */
static FORCE_INLINE ecdsa_status select_update(ecdsa_hash_context *context,
                                               ecdsa_update_function *on_unit, const uint8_t *data,
                                               size_t len) {
  const bool is_present = (read_features() & context->hash->unit_feature) != 0;
  context->update = is_present ? on_unit : ecdsa_update_by_compression;
  return context->update(context, data, len);
}

ecdsa_status ecdsa_update_sha256_on_unit(ecdsa_hash_context *context, const uint8_t *data,
                                         size_t len) {
  return select_update(context, update_sha256, data, len);
}

ecdsa_status ecdsa_update_sha512_on_unit(ecdsa_hash_context *context, const uint8_t *data,
                                         size_t len) {
  return select_update(context, update_sha512, data, len);
}

/* An ecdsa_word_compress_function, for a caller that has claimed the unit. */
static FORCE_INLINE uint32_t compress_words(size_t block_size, uint32_t *next_state,
                                            const uint32_t *state, const uint32_t *block) {
  load_state(block_size, state);
  if (block_size == SHA512_BLOCK_SIZE) {
    XECDSA_LOAD(XECDSA_LOAD_SHA512_BLOCK, XECDSA_LOAD_SHA512_BLOCK_WORDS, block);
  } else {
    XECDSA_LOAD(XECDSA_LOAD_HASH_BLOCK, XECDSA_LOAD_HASH_BLOCK_WORDS, block);
  }
  XECDSA_COMMAND(COMPRESS_COMMAND);
  return finish_compression(block_size, next_state,
                            wait_for_block_register() ? ECDSA_OK : ECDSA_TIMEOUT);
}

uint32_t ecdsa_compress_words_on_unit(const ecdsa_hash *hash, uint32_t *next_state,
                                      const uint32_t *state, const uint32_t *block) {
  if (!claim_if_present(hash->unit_feature)) {
    return ecdsa_compress_words_as_bytes(hash, next_state, state, block);
  }
  return LIKELY(hash->block_size == SHA256_BLOCK_SIZE)
             ? compress_words(SHA256_BLOCK_SIZE, next_state, state, block)
             : compress_words(SHA512_BLOCK_SIZE, next_state, state, block);
}
