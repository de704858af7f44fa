/* Makes one library call on CURVE, during which an instruction is skipped. An undisturbed call on
 * other operands may precede it, and leaves its values in the registers and on the stack.
 *
 * The functions whose names start with user_ stand for the user's code, and are not attacked. */
#include <ecdsa.h>
#include <stdbool.h>
#include <string.h>

#include "simple_system.h"

/* victim.py has the same values. */
enum {
  VERIFY_DIGEST,
  VERIFY_DIGEST_DER,
  VERIFY_MESSAGE,
  VERIFY_MESSAGE_DER,
  VERIFY_BACKGROUND,
  VERIFY_PREPARED,
  SIGN_DIGEST,
  SIGN_MESSAGE,
  SIGN_DIGEST_DER,
  SIGN_MESSAGE_DER,
  GENERATE_KEY,
  PUBLIC_KEY,
  ECDH,
  ECDH_COFACTOR,
  SIGN_DIGEST_IN_BACKGROUND,
  ECDH_IN_BACKGROUND,
  ECDH_COFACTOR_IN_BACKGROUND,
  SIGN_DIGEST_WITH_SLOT,
  SIGN_MESSAGE_DER_WITH_SLOT,
  PUBLIC_KEY_WITH_SLOT,
  ECDH_WITH_SLOT,
  ECDH_COFACTOR_WITH_SLOT,
  IMPORT_SLOT_KEY,
  GENERATE_SLOT_KEY,
  ERASE_SLOT,
  RESTRICT_SLOT,
  OPEN_SLOT,
  LOCK_SLOT,
  DISABLE_SLOT,
};
enum { EXIT_ERROR = 1, EXIT_SETUP_FAILED = 2, EXIT_TRAP = 3, EXIT_SUCCESS_CODE = 42 };
enum { BUFFER_SIZE = 192, FILL_BYTE = 0xEE };

typedef struct {
  uint32_t len;
  uint8_t bytes[BUFFER_SIZE];
} buffer;

typedef struct {
  buffer private_key, key, data, sig, entropy;
} call_inputs;

typedef struct {
  uint8_t result[BUFFER_SIZE], private_key[BUFFER_SIZE];
  size_t der_len;
} call_outputs;

typedef struct {
  uint32_t words[ECDSA_PREPARED_KEY_MAX_SIZE / sizeof(uint32_t)];
  size_t len;
} prepared_key;

SIM_INPUT uint32_t function, has_earlier_call;
SIM_INPUT call_inputs earlier_inputs, inputs;
SIM_INPUT call_outputs earlier_outputs, outputs;
SIM_INPUT prepared_key earlier_prepared, prepared;
SIM_INPUT ecdsa_verify_context context;
SIM_INPUT ecdsa_sign_context sign_context;
SIM_INPUT ecdsa_ecdh_context ecdh_context;

/* On the RTL, a breakpoint skips the first execution of the instruction at this address. */
SIM_INPUT volatile uint16_t *breakpoint;
static uint16_t replaced_half_word;

#define SPAN(field) in->field.bytes, in->field.len
#define RESULT out->result, sizeof out->result
#define SLOT (uint32_t)(in == &inputs)
#define SLOT_SIGNING_INPUTS &CURVE, &ecdsa_sha256, SLOT, SPAN(data), SPAN(entropy)
#define SIGNING_INPUTS &CURVE, &ecdsa_sha256, SPAN(private_key), SPAN(data), SPAN(entropy)

/* Its context is the key to return. Like a real source, it cannot work with any other pointer. */
static ecdsa_status user_source(void *private_key, uint8_t *bytes, size_t len) {
  if (private_key != inputs.private_key.bytes && private_key != earlier_inputs.private_key.bytes) {
    return (ecdsa_status){ECDSA_RANDOM_FAILED};
  }
  for (size_t i = 0; i < len; i++) {
    bytes[i] = ((const volatile uint8_t *)private_key)[i];
  }
  return (ecdsa_status){ECDSA_OK};
}

/* A skip in a function's prologue or epilogue can change its caller's saved registers, or return to
 * the site of an earlier call. So what this needs after the first call is volatile. */
__attribute__((noipa)) static ecdsa_status user_run_in_background(call_inputs *in,
                                                                  call_outputs *volatile out) {
  volatile bool is_finishing = false;
  volatile ecdsa_status status;
  if (function == SIGN_DIGEST_IN_BACKGROUND) {
    status = ecdsa_sign_start(&sign_context, SIGNING_INPUTS);
    while (ecdsa_sign_poll(&sign_context).code == ECDSA_PENDING) {
    }
    is_finishing = status.code == ECDSA_OK;
    status = ecdsa_sign_finish(&sign_context, RESULT);
  } else {
    status = (function == ECDH_IN_BACKGROUND ? ecdsa_ecdh_start : ecdsa_ecdh_cofactor_start)(
        &ecdh_context, &CURVE, SPAN(private_key), SPAN(key));
    while (ecdsa_ecdh_poll(&ecdh_context).code == ECDSA_PENDING) {
    }
    is_finishing = status.code == ECDSA_OK;
    status = ecdsa_ecdh_finish(&ecdh_context, RESULT);
  }
  return (ecdsa_status){is_finishing ? status.code : ECDSA_FAULT};
}

/* The results go through a volatile variable, so that no call becomes a tail call. */
__attribute__((noipa)) static uint32_t user_call(call_inputs *in, const prepared_key *table,
                                                 call_outputs *out) {
  volatile ecdsa_result result = {ECDSA_FAULT};
  volatile ecdsa_status status = {ECDSA_FAULT};
  switch (function) {
    case VERIFY_DIGEST:
      result = ecdsa_verify_digest(&CURVE, SPAN(key), SPAN(data), SPAN(sig));
      break;
    case VERIFY_DIGEST_DER:
      result = ecdsa_verify_digest_der(&CURVE, SPAN(key), SPAN(data), SPAN(sig));
      break;
    case VERIFY_MESSAGE:
      result = ecdsa_verify_message(&CURVE, SPAN(key), SPAN(data), SPAN(sig));
      break;
    case VERIFY_MESSAGE_DER:
      result = ecdsa_verify_message_der(&CURVE, &ecdsa_sha256, SPAN(key), SPAN(data), SPAN(sig));
      break;
    case VERIFY_BACKGROUND:
      if (ecdsa_verify_start(&context, &CURVE, SPAN(key), SPAN(data), SPAN(sig)).code == ECDSA_OK) {
        while (ecdsa_verify_poll(&context).code == ECDSA_PENDING) {
        }
        result = ecdsa_verify_finish(&context);
      }
      break;
    case VERIFY_PREPARED:
      result =
          ecdsa_verify_digest_prepared(&CURVE, table->words, table->len, SPAN(data), SPAN(sig));
      break;
    case SIGN_DIGEST:
      status = ecdsa_sign_digest(SIGNING_INPUTS, RESULT);
      break;
    case SIGN_MESSAGE:
      status = ecdsa_sign_message(SIGNING_INPUTS, RESULT);
      break;
    case SIGN_DIGEST_DER:
      status = ecdsa_sign_digest_der(SIGNING_INPUTS, RESULT, &out->der_len);
      break;
    case SIGN_MESSAGE_DER:
      status = ecdsa_sign_message_der(SIGNING_INPUTS, RESULT, &out->der_len);
      break;
    case GENERATE_KEY:
      status = ecdsa_generate_key(&CURVE, user_source, in->private_key.bytes, out->private_key,
                                  sizeof out->private_key, RESULT);
      break;
    case PUBLIC_KEY:
      status = ecdsa_public_key(&CURVE, SPAN(private_key), RESULT);
      break;
    case ECDH:
      status = ecdsa_ecdh(&CURVE, SPAN(private_key), SPAN(key), RESULT);
      break;
    case ECDH_COFACTOR:
      status = ecdsa_ecdh_cofactor(&CURVE, SPAN(private_key), SPAN(key), RESULT);
      break;
    case SIGN_DIGEST_IN_BACKGROUND:
    case ECDH_IN_BACKGROUND:
    case ECDH_COFACTOR_IN_BACKGROUND:
      status = user_run_in_background(in, out);
      break;
    case SIGN_DIGEST_WITH_SLOT:
      status = ecdsa_sign_digest_with_slot(SLOT_SIGNING_INPUTS, RESULT);
      break;
    case SIGN_MESSAGE_DER_WITH_SLOT:
      status = ecdsa_sign_message_der_with_slot(SLOT_SIGNING_INPUTS, RESULT, &out->der_len);
      break;
    case PUBLIC_KEY_WITH_SLOT:
      status = ecdsa_public_key_with_slot(&CURVE, SLOT, RESULT);
      break;
    case ECDH_WITH_SLOT:
      status = ecdsa_ecdh_with_slot(&CURVE, SLOT, SPAN(key), RESULT);
      break;
    case ECDH_COFACTOR_WITH_SLOT:
      status = ecdsa_ecdh_cofactor_with_slot(&CURVE, SLOT, SPAN(key), RESULT);
      break;
    case IMPORT_SLOT_KEY:
      status = ecdsa_import_slot_key(&CURVE, SLOT, SPAN(private_key));
      break;
    case GENERATE_SLOT_KEY:
      status = ecdsa_generate_slot_key(&CURVE, SLOT, user_source, in->private_key.bytes);
      break;
    case ERASE_SLOT:
      status = ecdsa_erase_slot(SLOT);
      break;
    case RESTRICT_SLOT:
      status = ecdsa_restrict_slot(SLOT, ECDSA_SLOT_USE_SIGN);
      break;
    case OPEN_SLOT:
      status = ecdsa_open_slot(SLOT);
      break;
    case LOCK_SLOT:
      status = ecdsa_lock_slot(SLOT);
      break;
    case DISABLE_SLOT:
      status = ecdsa_disable_slot(SLOT);
      break;
    default:
      break;
  }
  return function < SIGN_DIGEST ? result.code : status.code;
}

static bool prepare_key(prepared_key *table, const call_inputs *in) {
  return function != VERIFY_PREPARED ||
         ecdsa_prepare_key(&CURVE, SPAN(key), table->words, sizeof table->words, &table->len)
                 .code == ECDSA_OK;
}

/* The earlier call uses slot 0, and the attacked call slot 1. A call that fills slot 1 finds
 * another key there. */
static bool fill_slots(void) {
  const call_inputs *const keys[] = {
      &earlier_inputs,
      function == IMPORT_SLOT_KEY || function == GENERATE_SLOT_KEY ? &earlier_inputs : &inputs};
  for (uint32_t slot = 0; slot < 2 && function >= SIGN_DIGEST_WITH_SLOT; slot++) {
    const call_inputs *const in = keys[slot];
    if (ecdsa_import_slot_key(&CURVE, slot, SPAN(private_key)).code != ECDSA_OK) {
      return false;
    }
  }
  return true;
}

/* The outputs of a call that changes a slot are each slot's flags and, if it gives one, public key.
 */
static void report_slots(void) {
  ecdsa_recover();
  /* These calls have no output buffer, so a stray store to `outputs` must not change the report. */
  memset(&outputs, FILL_BYTE, sizeof outputs);
  for (uint32_t slot = 0; slot < 2; slot++) {
    uint8_t *const report = slot == 0 ? outputs.result : outputs.private_key;
    ecdsa_slot_info info;
    if (ecdsa_get_slot_info(slot, &info).code != ECDSA_OK) {
      sim_halt(EXIT_SETUP_FAILED);
    }
    report[0] = (uint8_t)info.flags;
    report[1] =
        ecdsa_public_key_with_slot(&CURVE, slot, report + 2, BUFFER_SIZE - 2).code == ECDSA_OK;
  }
}

static void write_breakpoint_half_word(uint16_t half_word) {
  *breakpoint = half_word;
  __asm__ volatile(".option push\n.option arch, +zifencei\nfence.i\n.option pop" : : : "memory");
}

static uint32_t handle_exception(uint32_t mcause, uint32_t mepc, uint32_t mtval) {
  enum { BREAKPOINT_CAUSE = 3 };
  (void)mtval;
  if (mcause != BREAKPOINT_CAUSE || mepc != (uintptr_t)breakpoint) {
    sim_halt(EXIT_TRAP);
  }
  write_breakpoint_half_word(replaced_half_word);
  return mepc + (replaced_half_word % 4 == 3 ? 4 : 2);
}

__attribute__((noipa)) static uint32_t user_get_success_code(void) {
  return function < SIGN_DIGEST ? ECDSA_VALID : ECDSA_OK;
}

/* A skip can leave a callee-saved register with its caller's value. This returns the most harmful:
 * the output, which may then receive a secret; or the earlier key or data, which would verify.
 * Without an earlier call, that data is zeros. */
static const void *select_harmful_address(void) {
  if (function >= SIGN_DIGEST) {
    return &outputs;
  }
  if (!has_earlier_call || memcmp(&earlier_inputs.key, &inputs.key, sizeof inputs.key) == 0) {
    return earlier_inputs.data.bytes;
  }
  return function == VERIFY_PREPARED ? (const void *)earlier_prepared.words
                                     : earlier_inputs.key.bytes;
}

static void fill_saved_registers(const void *address) {
  __asm__ volatile(".irp index, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11\nmv s\\index, %0\n.endr"
                   :
                   : "r"(address));
}

/* The campaign attacks the steps between these two functions. */
__attribute__((noipa)) static void user_begin_attack(void) {}

__attribute__((noipa)) _Noreturn static void user_end_attack(uint32_t code) {
  if (function >= IMPORT_SLOT_KEY) {
    report_slots();
  }
  sim_halt(code == user_get_success_code() ? EXIT_SUCCESS_CODE : EXIT_ERROR);
}

int main(void) {
  enum { C_EBREAK = 0x9002 };
  if (!fill_slots() || !prepare_key(&prepared, &inputs) ||
      (has_earlier_call && (!prepare_key(&earlier_prepared, &earlier_inputs) ||
                            user_call(&earlier_inputs, &earlier_prepared, &earlier_outputs) !=
                                user_get_success_code()))) {
    sim_halt(EXIT_SETUP_FAILED);
  }
  if (breakpoint != 0) {
    sim_on_exception(handle_exception);
    replaced_half_word = *breakpoint;
    write_breakpoint_half_word(C_EBREAK);
  }
  fill_saved_registers(select_harmful_address());
  user_begin_attack();
  user_end_attack(user_call(&inputs, &prepared, &outputs));
}
