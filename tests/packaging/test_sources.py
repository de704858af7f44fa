"""The library from its source archive, with only a compiler."""

import pytest

from generate.libraries import render_files
from ibex_ecdsa.model.curves import B283, P256
from ibex_ecdsa.paths import ROOT
from ibex_ecdsa.simulation import simulator
from support.matrix import mark_long

from .emulator import compile_library, write_response_file
from .user_environment import (
    RV32_FLAGS,
    RV32_GCC,
    RV32_GCC_16,
    START_UP_FLAGS,
    SUCCESS_EXIT_CODE,
    USER_PROGRAM,
    check_command,
    get_defines,
    run_command,
)

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def test_the_generated_library_descriptions_are_up_to_date():
    for name, text in render_files(ROOT / "sw/libraries.toml").items():
        assert (ROOT / "sw/generated" / name).read_text() == text, "run: make generate"


@pytest.mark.parametrize(
    ("compiler", "library", "system", "curve"),
    [
        (RV32_GCC, "software", "ibex", P256),
        (RV32_GCC_16, "coprocessor", "fast", B283),
        mark_long(RV32_GCC_16, "zbc", "ibex-zbc", B283),
    ],
    ids=["gcc-12-software", "gcc-16-coprocessor", "gcc-16-zbc"],
)
def test_firmware_from_the_archive(source_directory, tmp_path, compiler, library, system, curve):
    (tmp_path / "sw").symlink_to(source_directory / "sw")
    arguments = "-c", f"@{write_response_file(source_directory, tmp_path, library, [curve])}"
    check_command(compiler, *RV32_FLAGS, *STRICT, *arguments, cwd=tmp_path)
    check_command(
        "riscv64-unknown-elf-ar", "rcs", "libecdsa.a", *tmp_path.glob("*.o"), cwd=tmp_path
    )
    program = *get_defines(curve), "-Isw/include", USER_PROGRAM, "libecdsa.a"
    check_command(RV32_GCC, *RV32_FLAGS, *START_UP_FLAGS, *program, "-o", "user.elf", cwd=tmp_path)
    assert simulator.run(tmp_path / "user.elf", system).exit_code == SUCCESS_EXIT_CODE


def test_link_time_optimization_with_a_frame_pointer_in_the_application(source_directory, tmp_path):
    (tmp_path / "sw").symlink_to(source_directory / "sw")
    response_file = write_response_file(source_directory, tmp_path, "compact", [P256])
    check_command(RV32_GCC, *RV32_FLAGS, "-flto", "-c", f"@{response_file}", cwd=tmp_path)
    flags = *RV32_FLAGS, *START_UP_FLAGS, "-Os", "-flto", "-fno-omit-frame-pointer", "-Isw/include"
    program = *get_defines(P256), USER_PROGRAM, *tmp_path.glob("*.o")
    check_command(RV32_GCC, *flags, *program, "-o", "user.elf", cwd=tmp_path)
    assert simulator.run(tmp_path / "user.elf", "ibex").exit_code == SUCCESS_EXIT_CODE


@pytest.mark.parametrize(("compiler", "standard"), [("gcc", "c23"), ("clang-22", "c11")])
def test_the_portable_code_on_the_host(source_directory, tmp_path, compiler, standard):
    arguments = "@compact-portable.rsp", *STRICT, f"-std={standard}", *get_defines(P256)
    program = tmp_path / "program"
    check_command(compiler, *arguments, USER_PROGRAM, "-o", program, cwd=source_directory)
    assert run_command(program).returncode == SUCCESS_EXIT_CODE


@pytest.mark.parametrize(
    ("target", "library", "machine"),
    [
        ("--target=arm-none-eabi -mcpu=cortex-m0", "coprocessor-ahb", "ARM"),
        ("--target=arm-none-eabi -mcpu=cortex-m4 -mfloat-abi=soft", "software-portable", "ARM"),
        ("--target=riscv32 -march=rv32imc", "coprocessor", "RISC-V"),
        ("--target=riscv32 -march=rv32imc", "software", "RISC-V"),
    ],
)
def test_clang_builds_without_warnings(source_directory, tmp_path, target, library, machine):
    # The response files for RV32 have two options that only GCC knows.
    lines = (source_directory / f"{library}.rsp").read_text().splitlines(keepends=True)
    response_file = source_directory / f"{library}-clang.rsp"
    gcc_options = "-fno-schedule-insns", "-fno-tree-loop-distribute-patterns"
    response_file.write_text("".join(line for line in lines if not line.startswith(gcc_options)))
    flags = *STRICT, "-O0", "-Qunused-arguments"
    compiler = f"clang-22 {target}"
    objects = compile_library(source_directory, tmp_path, compiler, response_file.stem, *flags)
    assert len(objects) == response_file.read_text().count("\nsw/")
    assert machine in check_command("readelf", "--file-header", objects[0])
