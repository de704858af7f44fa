/* One private-key call, on variables that the emulator fills in and reads back. */
#include <ecdsa.h>

__attribute__((used, retain)) static const ecdsa_curve *const curves[] = {&ecdsa_b283, &ecdsa_p256};

/* The emulator writes each little-endian. */
const ecdsa_curve *curve;
uint8_t is_signing, private_key_len, input_len;

uint8_t private_key[48];
uint8_t input[97];
uint8_t output[96];

int main(void) {
  const ecdsa_status status =
      is_signing ? ecdsa_sign_digest(curve, &ecdsa_sha256, private_key, private_key_len, input,
                                     input_len, NULL, 0, output, sizeof output)
                 : ecdsa_ecdh(curve, private_key, private_key_len, input, input_len, output,
                              sizeof output);
  return status.code != ECDSA_OK;
}
