"""Built by other compilers and for other cores, calls that differ only in their private key take
the same path, access the same addresses, and leave the same registers and memory."""

import itertools
from typing import NamedTuple

import pytest
import unicorn
from unicorn import arm_const as arm
from unicorn import riscv_const as riscv
from unicorn import x86_const as x86

from ibex_ecdsa.model.curves import B283, P256
from support import private_calls
from support.matrix import mark_long

from . import emulator
from .emulator import RAM, RAM_SIZE, STACK_TOP
from .execution_trace import trace_execution
from .user_environment import RV32_GCC, RV32_GCC_16, TEST_DIRECTORY


class Core(NamedTuple):
    architecture_and_mode: tuple[int, int]
    stack_pointer: int
    link_register: int | None
    registers: list[int]
    traces_addresses: bool = True


THUMB = Core(
    (unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB),
    arm.UC_ARM_REG_SP,
    arm.UC_ARM_REG_LR,
    [getattr(arm, f"UC_ARM_REG_R{number}") for number in range(15)],
)
# With a memory hook, Unicorn 2.1.4 runs Thumb-2's conditional loads and stores wrongly. So
# addresses are compared on Cortex-M0 only.
THUMB_2 = THUMB._replace(traces_addresses=False)
RV32 = Core(
    (unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32),
    riscv.UC_RISCV_REG_SP,
    riscv.UC_RISCV_REG_RA,
    [getattr(riscv, f"UC_RISCV_REG_X{number}") for number in range(32)],
)
X86_NAMES = [
    *("RAX", "RBX", "RCX", "RDX", "RSI", "RDI", "RBP"),
    *(f"R{number}" for number in range(8, 16)),
    *(f"XMM{number}" for number in range(16)),
]
X86 = Core(
    (unicorn.UC_ARCH_X86, unicorn.UC_MODE_64),
    x86.UC_X86_REG_RSP,
    None,
    [getattr(x86, f"UC_X86_REG_{name}") for name in X86_NAMES],
)
TESTED_CURVES = B283, P256  # as in secret_program.c
CLANG = "clang-22 -fuse-ld=lld -Qunused-arguments"
RV32_FLAGS = "-march=rv32imc -mabi=ilp32"
TARGETS = {
    "cortex-m0": (f"{CLANG} --target=arm-none-eabi -mcpu=cortex-m0", THUMB),
    "cortex-m4": (f"{CLANG} --target=arm-none-eabi -mcpu=cortex-m4 -mfloat-abi=soft", THUMB_2),
    "rv32-clang": (f"{CLANG} --target=riscv32 {RV32_FLAGS}", RV32),
    "rv32-gcc-12": (f"{RV32_GCC} {RV32_FLAGS}", RV32),
    "rv32-gcc-16": (f"{RV32_GCC_16} {RV32_FLAGS}", RV32),
    "x86-64-clang": (f"{CLANG} --target=x86_64-linux-gnu", X86),
    "x86-64-gcc": ("gcc -fno-stack-protector", X86),
}


def observe_call(elf, target, curve, private_key, *, is_signing):
    """Returns everything but the output that an observer of the core could compare."""
    if is_signing:
        data, expected = private_calls.DIGEST, private_calls.expect_signature(curve, private_key)
    else:
        data, expected = (
            private_calls.get_peer_key(curve),
            private_calls.expect_ecdh(curve, private_key),
        )
    core = unicorn.Uc(*target.architecture_and_mode)
    symbols = emulator.load_program(core, elf)
    variables = {
        "curve": symbols[f"ecdsa_{curve.c_name}"].to_bytes(4, "little"),
        "is_signing": bytes([is_signing]),
        "private_key": private_key.to_bytes(curve.scalar_size),
        "private_key_len": bytes([curve.scalar_size]),
        "input": data,
        "input_len": bytes([len(data)]),
    }
    for name, value in variables.items():
        core.mem_write(symbols[name], value)
    if target.link_register is None:
        core.mem_write(STACK_TOP - 8, RAM.to_bytes(8, "little"))
        core.reg_write(target.stack_pointer, STACK_TOP - 8)
    else:
        core.reg_write(target.link_register, RAM + (target in (THUMB, THUMB_2)))
        core.reg_write(target.stack_pointer, STACK_TOP)
    digests = trace_execution(core, with_addresses=target.traces_addresses)
    core.emu_start(symbols["main"], until=RAM)

    (output,) = expected.outputs
    assert core.mem_read(symbols["output"], len(output)) == output
    core.mem_write(symbols["private_key"], bytes(curve.scalar_size))
    core.mem_write(symbols["output"], bytes(len(output)))
    return {
        "path": digests.path_digest.value,
        "addresses": digests.address_digest.value,
        "registers": list(map(core.reg_read, target.registers)),
        "memory": core.mem_read(RAM, RAM_SIZE),
    }


def find_leaks(source_directory, directory, name, library, *flags):
    compiler, target = TARGETS[name]
    objects = emulator.compile_library(
        source_directory, directory, compiler, library, *flags, curves=TESTED_CURVES
    )
    elf = emulator.link_program(directory, compiler, objects, TEST_DIRECTORY / "secret_program.c")
    for curve, is_signing in itertools.product(TESTED_CURVES, (False, True)):
        first, second = (
            observe_call(elf, target, curve, private_key, is_signing=is_signing)
            for private_key in (private_calls.derive_scalar(curve, "first"), curve.order - 1)
        )
        yield from ((curve.name, is_signing, key) for key in first if first[key] != second[key])


# Cortex-M0 has no conditional instructions, so it is the likeliest to get a branch.
@pytest.mark.parametrize(
    ("name", "library"),
    [
        ("cortex-m0", "software-portable"),
        mark_long("cortex-m0", "compact-portable"),
        mark_long("cortex-m4", "software-portable"),
        mark_long("rv32-clang", "software-portable"),
        ("rv32-gcc-16", "software"),
        ("rv32-gcc-16", "compact"),
        mark_long("x86-64-clang", "software-portable"),
        mark_long("x86-64-gcc", "software-portable"),
    ],
)
def test_nothing_depends_on_the_private_key(source_directory, tmp_path, name, library):
    assert list(find_leaks(source_directory, tmp_path, name, library)) == []


def test_secret_addresses_are_detected_with_no_data_cache(source_directory, tmp_path):
    leaks = find_leaks(
        source_directory, tmp_path, "rv32-gcc-12", "compact", "-DECDSA_NO_DATA_CACHE"
    )
    assert {key for _, _, key in leaks} == {"addresses"}
