/* K, V and the step letters are the RFC's.
 *
 * A nonce takes twenty compressions of SHA-256, and the hash unit does one in less time than the
 * CPU takes to convert its bytes. So strings are held as the numbers of word_order.h, each is
 * padded only once, and K is kept as the two states that HMAC's pads lead to. */
#include "protocol/rfc6979.h"

#include "backend/shared.h"

#define PADDING_MARK UINT32_C(0x80)

#ifdef __OPTIMIZE_SIZE__
#define UNROLL_GROUP
#else
#define UNROLL_GROUP _Pragma("GCC unroll 8")
#endif

enum {
  GROUP = 8, /* a state is one or two groups of words */
  MESSAGE_WORDS = 2 * HASH_MAX_BLOCK_WORDS,
};

_Static_assert(ECDSA_DIGEST_MAX_SIZE + 1 + 2 * MAX_SCALAR_SIZE + ECDSA_ENTROPY_MAX_SIZE + 1 + 16 <=
                   WORD_SIZE * MESSAGE_WORDS,
               "V, the separator, the seed and the padding must fit");

typedef struct {
  const ecdsa_hash *hash;
  size_t state_words, digest_words; /* a block is two states long */
  uint32_t code;                    /* STEP_COMPLETE until a compression fails */
  uint32_t *digest;                 /* the top of `block`: V, between the steps */
  uint32_t *message_v;              /* the top of `message` */
  const uint32_t *message_end;      /* its last word, which is the lowest */
  uint32_t inner[HASH_MAX_STATE_WORDS];
  uint32_t outer[HASH_MAX_STATE_WORDS];
  uint32_t block[HASH_MAX_BLOCK_WORDS]; /* a digest, padded to follow one of HMAC's pads */
  uint32_t message[MESSAGE_WORDS];      /* V, a separator byte and the seed, padded likewise */
} generator;

/* The loops process GROUP words per iteration, which unrolls them and keeps them from becoming
 * calls to a bytewise memset or memcpy. */
static inline void fill_words(uint32_t *destination, uint32_t pattern, size_t words) {
  for (const uint32_t *const end = destination + words; destination != end; destination += GROUP) {
    UNROLL_GROUP
    for (size_t i = 0; i < GROUP; i++) {
      ((volatile uint32_t *)destination)[i] = pattern;
    }
  }
}

static inline void copy_xor(uint32_t *destination, const uint32_t *source, uint32_t pattern,
                            size_t words) {
  for (const uint32_t *const end = destination + words; destination != end;
       destination += GROUP, source += GROUP) {
    UNROLL_GROUP
    for (size_t i = 0; i < GROUP; i++) {
      destination[i] = source[i] ^ pattern;
    }
  }
}

static inline void copy_digest(const generator *self, volatile uint32_t *destination,
                               const uint32_t *source) {
  for (const uint32_t *const end = source + self->digest_words; source != end;) {
    *destination++ = *source++;
  }
}

static inline void compress_block(generator *self, uint32_t *next_state, const uint32_t *state,
                                  const uint32_t *block) {
  const uint32_t code = BACKEND_COMPRESS_WORDS(self->hash, next_state, state, block);
  if (!LIKELY(code == ECDSA_OK)) {
    self->code = code;
  }
}

static inline uint32_t *get_block_top(generator *self) { return self->block + self->state_words; }

/* Turns the state at the top of the block into a padded digest. */
static inline void truncate_state(generator *self) {
  uint32_t *const digest = self->digest;
  for (volatile uint32_t *word = get_block_top(self); word != digest; word++) {
    *word = 0;
  }
  digest[-1] = PADDING_MARK << 24;
}

/* Replaces the digest by its hash under one of the pads. */
static inline void rehash_digest(generator *self, const uint32_t *after_pad) {
  compress_block(self, get_block_top(self), after_pad, self->block);
  truncate_state(self);
}

static void update_v(generator *self) {
  rehash_digest(self, self->inner);
  rehash_digest(self, self->outer);
}

static inline void hash_pad(generator *self, uint32_t *state, uint32_t pattern) {
  const size_t half = self->state_words;
  uint32_t pad[HASH_MAX_BLOCK_WORDS];
  fill_words(pad, pattern, half);
  copy_xor(pad + half, get_block_top(self), pattern, half);
  pad[2 * half - self->digest_words - 1] = pattern; /* the padding mark is not part of the key */
  compress_block(self, state, self->hash->initial_state, pad);
}

static void set_key_from_digest(generator *self) {
  hash_pad(self, self->inner, HMAC_INNER_PAD);
  hash_pad(self, self->outer, HMAC_OUTER_PAD);
}

/* Appends bytes to a string that is stored from its highest word downwards. */
typedef struct {
  uint32_t *last_word;   /* the lowest complete word */
  uint32_t partial_word; /* filled from its most significant bit */
  unsigned used_bits;    /* of partial_word: 0, 8, 16 or 24 */
} string_writer;

static FORCE_INLINE void append_byte(string_writer *writer, uint32_t byte) {
  writer->partial_word |= byte << (24 - writer->used_bits);
  writer->used_bits = (writer->used_bits + 8) % 32;
  if (writer->used_bits == 0) {
    *--writer->last_word = writer->partial_word;
    writer->partial_word = 0;
  }
}

static FORCE_INLINE void append_word(string_writer *writer, uint32_t word) {
  *--writer->last_word = writer->partial_word | word >> writer->used_bits;
  writer->partial_word = word << 1 << (31 - writer->used_bits);
}

static FORCE_INLINE void append_bytes(string_writer *writer, const uint8_t *bytes, size_t len) {
  for (; len >= WORD_SIZE; len -= WORD_SIZE, bytes += WORD_SIZE) {
    append_word(writer, load_big_endian(bytes));
  }
  for (; len != 0; len--) {
    append_byte(writer, *bytes++);
  }
}

static FORCE_INLINE void append_number(string_writer *writer, const uint32_t *words, size_t len) {
  while (len % WORD_SIZE != 0) {
    len--;
    append_byte(writer, words[len / WORD_SIZE] >> 8 * (len % WORD_SIZE) & UINT8_MAX);
  }
  for (const uint32_t *word = words + len / WORD_SIZE; word != words;) {
    append_word(writer, *--word);
  }
}

/* Writes all of the message except V and the separator. `seed` may be null. */
static void write_message(generator *self, const rfc6979_seed *seed) {
  string_writer writer = {.last_word = self->message_v, .partial_word = 0, .used_bits = 8};
  size_t len = self->hash->digest_size + 1;
  if (seed != NULL) {
    const size_t scalar_size = seed->curve->scalar_size;
    append_bytes(&writer, seed->private_key, scalar_size);
    append_number(&writer, seed->e, scalar_size);
    append_bytes(&writer, seed->entropy, seed->entropy_len);
    len += 2 * scalar_size + seed->entropy_len;
  }
  append_word(&writer, PADDING_MARK << 24);
  const uint32_t *const next = writer.last_word;
  const uint32_t *const top = self->message + MESSAGE_WORDS;

  /* The length field is the last eighth of a block. */
  const size_t block_words = 2 * self->state_words;
  const size_t required_words = (size_t)(top - next) + block_words / 8;
  uint32_t *const end =
      self->message + MESSAGE_WORDS - ((required_words - 1) | (block_words - 1)) - 1;
  for (volatile uint32_t *zero = end; zero != next; zero++) {
    *zero = 0;
  }
  *end = (uint32_t)(8 * (self->hash->block_size + len));
  self->message_end = end;
}

/* K = HMAC_K(V || separator || the rest of the message), then V = HMAC_K(V). */
static void update_key(generator *self, uint32_t separator) {
  copy_digest(self, self->message_v, self->digest);
  self->message_v[-1] = separator << 24 | (self->message_v[-1] & 0xFFFFFF);
  const uint32_t *state = self->inner;
  for (const uint32_t *block = self->message + MESSAGE_WORDS; block != self->message_end;) {
    block -= 2 * self->state_words;
    compress_block(self, get_block_top(self), state, block);
    state = get_block_top(self);
  }
  truncate_state(self);
  rehash_digest(self, self->outer);
  set_key_from_digest(self);
  copy_digest(self, self->digest, self->message_v);
  update_v(self);
}

/* Steps b and c: V is bytes of 1, and K is bytes of 0. */
static void initialize_generator(generator *self, const ecdsa_hash *hash) {
  const size_t half = hash->block_size / WORD_SIZE / 2;
  self->hash = hash;
  self->state_words = half;
  self->digest_words = hash->digest_size / WORD_SIZE;
  self->code = STEP_COMPLETE;
  self->digest = self->block + 2 * half - self->digest_words;
  self->message_v = self->message + MESSAGE_WORDS - self->digest_words;

  fill_words(self->block, 0, 2 * half);
  set_key_from_digest(self);
  fill_words(get_block_top(self), 0x01010101, half);
  truncate_state(self);
  self->block[0] = (uint32_t)(8 * (hash->block_size + hash->digest_size));
}

/* Step h: the first order_bits bits of the next values of V. */
static void generate_candidate(generator *self, const ecdsa_curve *curve, uint32_t *k) {
  const size_t word_count = (curve->order_bits + 31U) / 32;
  k[curve->word_count - 1] = 0; /* p may be one word longer than n */
  const uint32_t *unread = self->digest;
  for (uint32_t *word = k + word_count; word != k;) {
    if (unread == self->digest) {
      update_v(self);
      unread += self->digest_words;
    }
    *--word = *--unread;
  }
  ecdsa_shift_number_right(k, word_count, (unsigned)(32 * word_count) - curve->order_bits);
}

uint32_t ecdsa_derive_nonce(uint32_t *k, const rfc6979_seed *seed, unsigned index,
                            unsigned candidate_limit) {
  generator self;
  /* After a skipped instruction, an address left in a register could receive the private key. */
  ecdsa_zero_registers();
  initialize_generator(&self, seed->hash);
  write_message(&self, seed);
  update_key(&self, 0); /* steps d and e */
  update_key(&self, 1); /* steps f and g */
  for (; candidate_limit != 0; candidate_limit--) {
    generate_candidate(&self, seed->curve, k);
    if (self.code != STEP_COMPLETE || (is_scalar_in_range(seed->curve, k) && index-- == 0)) {
      return self.code;
    }
    write_message(&self, NULL);
    update_key(&self, 0);
  }
  return ECDSA_FAULT;
}
