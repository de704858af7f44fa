/* A fault countermeasure for RV32. If the instruction that sets a callee-saved register is skipped,
 * the register keeps the application's value. That is often the address of the output, which could
 * then receive a secret; or of a key or a message, which would replace the one under verification.
 */
#ifndef ECDSA_COMMON_SAVED_REGISTERS_H
#define ECDSA_COMMON_SAVED_REGISTERS_H

#include "common/compiler.h"

/* clang-format off */
#ifdef ECDSA_NO_FRAME_POINTER /* requires -fomit-frame-pointer, which frees s0 */
#define FOR_S0(X) X(s0)
#else
#define FOR_S0(X)
#endif
#ifdef __riscv_32e
#define FOR_EACH_SAVED_REGISTER(X) FOR_S0(X) X(s1)
#else
#define FOR_EACH_SAVED_REGISTER(X) \
  FOR_S0(X) X(s1) X(s2) X(s3) X(s4) X(s5) X(s6) X(s7) X(s8) X(s9) X(s10) X(s11)
#endif
#define ZERO_INSTRUCTION(name) "li " #name ", 0\n"
#define CLOBBER_NAME(name) #name,
/* clang-format on */

/* The first statement of a function, which must not be inlined into the application: that may have
 * a frame pointer. The compiler saves and restores the caller's values. */
static FORCE_INLINE void zero_saved_registers(void) {
  /* clang-format off */
#if defined(__riscv) && __riscv_xlen == 32
  /* One statement, so that the compiler keeps no value of its own in any of them. */
  __asm__ volatile(FOR_EACH_SAVED_REGISTER(ZERO_INSTRUCTION)
                   ::: FOR_EACH_SAVED_REGISTER(CLOBBER_NAME) "memory");
#endif
  /* clang-format on */
}

#endif
