// Simple System's console, halt register and timer, and the hooks through which picolibc uses them.
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

#include "simple_system.h"

// Placed by link.ld.
extern volatile uint32_t sim_console_register;
extern volatile uint32_t sim_halt_register;
extern volatile struct {
  uint32_t time_low, time_high, compare_low, compare_high;
} sim_timer_registers;

void sim_putchar(char character) { sim_console_register = (unsigned char)character; }

void sim_halt(int exit_code) {
  // Truncation would turn 256 into success.
  const uint32_t code = (uint32_t)exit_code > UINT8_MAX ? UINT8_MAX : (uint32_t)exit_code;
  sim_halt_register = (code << 1) | 1U;
  for (;;) {
    sim_wait_for_interrupt();
  }
}

uint64_t sim_timer_now(void) {
  for (;;) {
    const uint32_t high = sim_timer_registers.time_high;
    const uint32_t low = sim_timer_registers.time_low;
    if (high == sim_timer_registers.time_high) {
      return ((uint64_t)high << 32) | low;
    }
  }
}

void sim_timer_interrupt_at(uint64_t time) {
  // Each write clears the interrupt, and no value in between is earlier than `time`.
  sim_timer_registers.compare_high = UINT32_MAX;
  sim_timer_registers.compare_low = (uint32_t)time;
  sim_timer_registers.compare_high = (uint32_t)(time >> 32);
}

static int console_put(char character, FILE *stream) {
  (void)stream;
  sim_putchar(character);
  return (unsigned char)character;
}

// NOLINTNEXTLINE(misc-non-copyable-objects,cert-fio38-c): picolibc has the program define it.
static FILE console = FDEV_SETUP_STREAM(console_put, NULL, NULL, _FDEV_SETUP_WRITE);
FILE *const stdin = &console;
FILE *const stdout = &console;
FILE *const stderr = &console;

void _exit(int status) { sim_halt(status); }
