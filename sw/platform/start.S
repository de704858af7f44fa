// Ibex takes exceptions at its boot address, interrupt N at 4*N past it, and resets to 0x80 past it.
  .section .vectors, "ax"
  .option push
  .option norvc
  .option norelax
  .type sim_vectors, @function
sim_vectors:
  j sim_exception_entry
  .rept 31
  j sim_interrupt_entry
  .endr
  .size sim_vectors, . - sim_vectors

  .global _start
  .type _start, @function
_start:
  la gp, __global_pointer$
  .option pop
  la sp, __stack
  la tp, __tls_base

  la t0, __bss_start
  la t1, __bss_end
  j 2f
1:
  sw zero, 0(t0)
  addi t0, t0, 4
2:
  bltu t0, t1, 1b

  call __libc_init_array
  li a0, 0
  la a1, no_arguments
  call main
  call exit
  .size _start, . - _start

  .section .rodata
  .balign 4
no_arguments:
  .word 0
