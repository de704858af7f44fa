/* The public key of a private key. */
#ifndef ECDSA_PROTOCOL_PUBLIC_KEY_H
#define ECDSA_PROTOCOL_PUBLIC_KEY_H

#include "protocol/private_call.h"

HOLDS_SECRETS static uint32_t multiply_and_write_key(const uint8_t *private_key,
                                                     const argument_copies *copies,
                                                     guarded_output *output) {
  const redundant_address output_copy = output;
  number_pair point;
  mark_unwritten(&point);
  const uint32_t code = backend_multiply_base(&point, private_key, copies);
  if (code != STEP_COMPLETE) {
    return code;
  }
  ecdsa_declassify(&point, sizeof point);
  if (output_copy != output || !is_written(&point)) {
    return ECDSA_FAULT;
  }
  ecdsa_write_point(output->bytes, CURVE_FIELD_BYTES, point.first, point.second);
  const uint8_t *const key = output->checked_bytes;
  return confirm_output(
      key[0] == SEC1_UNCOMPRESSED && is_output_equal(key + 1, CURVE_FIELD_BYTES, point.first) &&
          is_output_equal(key + 1 + CURVE_FIELD_BYTES, CURVE_FIELD_BYTES, point.second),
      output, CURVE_KEY_BYTES);
}

/* Writes and confirms `output`, and leaves no secret below its caller's frame. */
static FORCE_INLINE uint32_t derive_public_key(const uint8_t *private_key,
                                               const argument_copies *copies,
                                               guarded_output *output) {
  if (LIKELY(backend_has_slots())) {
    return backend_start_public_key(private_key, copies) ? backend_finish_public_key(output)
                                                         : ECDSA_BUSY;
  }
  const uint32_t code = multiply_and_write_key(private_key, copies, output);
  wipe_private_call();
  return code;
}

DECLARE_INSTANCE(public_key);
ecdsa_status INSTANCE(public_key)(const ecdsa_curve *curve, const uint8_t *private_key,
                                  size_t private_key_len, uint8_t *key, size_t key_capacity) {
  zero_saved_registers();
  const argument_copies arguments = {private_key, NULL};
  const argument_copies copies = {private_key, NULL};
  guarded_output output = GUARD_OUTPUT(key);
  if (!is_this_curve(curve) || private_key == NULL ||
      !is_valid_output(key, key_capacity, CURVE_KEY_BYTES)) {
    return (ecdsa_status){ECDSA_BAD_ARGUMENT};
  }
  if (!supports_private_keys()) {
    RETURN_UNSUPPORTED(ecdsa_status, public_key,
                       (curve, private_key, private_key_len, key, key_capacity));
  }
  if (private_key_len != CURVE_SCALAR_BYTES) {
    return (ecdsa_status){ECDSA_BAD_PRIVATE_KEY};
  }
  const uint32_t code = derive_public_key(arguments.d, &copies, &output);
  return (ecdsa_status){get_confirmed_code(code, &output)};
}

#endif
