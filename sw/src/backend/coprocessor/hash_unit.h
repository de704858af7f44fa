/* The driver of the coprocessor's hash unit.
 *
 * Each function holds the unit only during the call, and uses the CPU if the unit is absent or
 * claimed. Each fails with ECDSA_TIMEOUT if the unit stalls, or with ECDSA_FAULT if other code
 * releases it meanwhile or it detects a skipped load. */
#ifndef ECDSA_BACKEND_COPROCESSOR_HASH_UNIT_H
#define ECDSA_BACKEND_COPROCESSOR_HASH_UNIT_H

#include "hash/hash.h"
#include "hash/word_order.h"

ecdsa_update_function ecdsa_update_sha256_on_unit;
ecdsa_update_function ecdsa_update_sha512_on_unit;
ecdsa_compress_function ecdsa_compress_sha256_on_unit;
ecdsa_compress_function ecdsa_compress_sha512_on_unit;
ecdsa_word_compress_function ecdsa_compress_words_on_unit;

#endif
