// Passes exceptions and interrupts to the handlers that the firmware has installed.
#include <stddef.h>
#include <stdint.h>

#include "simple_system.h"

enum { IRQ_COUNT = 32, EXIT_UNHANDLED_TRAP = 255 };

static sim_exception_handler exception_handler;
static sim_interrupt_handler interrupt_handlers[IRQ_COUNT];

void sim_on_exception(sim_exception_handler handler) { exception_handler = handler; }

void sim_on_interrupt(sim_irq irq, sim_interrupt_handler handler) {
  SIM_CSR_CLEAR(mie, 1U << irq);
  interrupt_handlers[irq] = handler;
  if (handler != NULL) {
    SIM_CSR_SET(mie, 1U << irq);
  }
}

// The vector table in start.S jumps to these two.
__attribute__((interrupt)) void sim_exception_entry(void);
__attribute__((interrupt)) void sim_interrupt_entry(void);

void sim_exception_entry(void) {
  if (exception_handler == NULL) {
    sim_halt(EXIT_UNHANDLED_TRAP);
  }
  uint32_t cause;
  uint32_t address;
  uint32_t value;
  SIM_CSR_READ(mcause, cause);
  SIM_CSR_READ(mepc, address);
  SIM_CSR_READ(mtval, value);
  SIM_CSR_WRITE(mepc, exception_handler(cause, address, value));
}

void sim_interrupt_entry(void) {
  uint32_t cause;
  SIM_CSR_READ(mcause, cause);
  const sim_interrupt_handler handler = interrupt_handlers[cause % IRQ_COUNT];
  if (handler == NULL) {
    for (;;) {  // the simulator reports this, with the interrupt's number
    }
  }
  handler();
}
