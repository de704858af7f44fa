/* A fault countermeasure. A skipped instruction can leave a pointer or a length with its value from
 * the previous call, and so select a message that was valid, or a digest of zeros. A call therefore
 * stores a second copy on entry, and compares it with the values that it has used. */
#ifndef ECDSA_COMMON_REDUNDANT_SPAN_H
#define ECDSA_COMMON_REDUNDANT_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  const uint8_t *volatile bytes;
  volatile size_t len;
} redundant_span;

static inline bool is_same_span(const redundant_span *copy, const uint8_t *bytes, size_t len) {
  return copy->bytes == bytes && copy->len == len;
}

/* The same for an address alone. It also detects a callee that skipped a change of the stack
 * pointer, after which all of the caller's local variables are wrong. */
typedef const void *volatile redundant_address;

#endif
