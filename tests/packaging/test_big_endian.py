"""The portable code, compiled for big-endian MIPS and run in an emulator."""

import pytest
import unicorn
from unicorn.mips_const import UC_MIPS_REG_RA, UC_MIPS_REG_SP, UC_MIPS_REG_V0

from ibex_ecdsa.model.curves import B283, BRAINPOOL_P256R1, P256

from . import emulator
from .user_environment import SUCCESS_EXIT_CODE, USER_PROGRAM, get_defines

COMPILER = "clang-22 --target=mips-linux-gnu -mno-abicalls -G0 -fuse-ld=lld"


@pytest.mark.parametrize(
    ("library", "curves"),
    [("software-portable", [B283, P256]), ("compact-portable", [B283, BRAINPOOL_P256R1])],
)
def test_a_message_verifies(source_directory, tmp_path, library, curves):
    objects = emulator.compile_library(source_directory, tmp_path, COMPILER, library, curves=curves)
    for curve in curves:
        elf = emulator.link_program(tmp_path, COMPILER, objects, USER_PROGRAM, *get_defines(curve))
        mode = unicorn.UC_MODE_MIPS32 | unicorn.UC_MODE_BIG_ENDIAN
        core = unicorn.Uc(unicorn.UC_ARCH_MIPS, mode)
        symbols = emulator.load_program(core, elf)
        core.reg_write(UC_MIPS_REG_SP, emulator.STACK_TOP)
        core.reg_write(UC_MIPS_REG_RA, emulator.RAM)
        # Without an instruction count, Unicorn 2.1.4 crashes on this MIPS code.
        core.emu_start(symbols["main"], until=emulator.RAM, count=200_000_000)
        assert core.reg_read(UC_MIPS_REG_V0) == SUCCESS_EXIT_CODE, curve.name
