"""`ibex-ecdsa run` and `profile`, on a user's own firmware."""

import re
import subprocess

import pytest

from ibex_ecdsa.cli.main import main
from ibex_ecdsa.cli.run import select_default_system
from ibex_ecdsa.make import build_artifact
from ibex_ecdsa.paths import ROOT
from ibex_ecdsa.simulation.firmware import Firmware

PLATFORM = ROOT / "sw/platform"
HELLO = 'puts("hello"); return 7;'


@pytest.fixture
def run_program(tmp_path, capfd):
    """Builds a program with this body of main, as docs/cli.md says, and runs the command on it."""

    def build_and_run(body, *options, command="run"):
        (tmp_path / "own.c").write_text(f"""
            #include <stdio.h>
            __attribute__((noipa)) void spin(int n) {{ while (n--) __asm__ volatile("nop"); }}
            int main(void) {{ {body} }}
        """)
        gcc = "riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32 --specs=picolibc.specs -O2"
        platform = ["-nostartfiles", "-T", PLATFORM / "link.ld", *PLATFORM.glob("*.[cS]")]
        subprocess.run(
            [*gcc.split(), *platform, "own.c", "-o", "own.elf"], cwd=tmp_path, check=True
        )
        exit_code = main([command, str(tmp_path / "own.elf"), *map(str, options)])
        return exit_code, *capfd.readouterr()

    return build_and_run


def test_console_and_exit_code(run_program):
    assert run_program(HELLO)[:2] == (7, "hello\n")


@pytest.mark.parametrize(
    ("body", "options", "exit_code", "message"),
    [
        ('__asm__("unimp");', (), 125, r"illegal instruction \(mcause 2\) at PC 0x\w+ \(main"),
        ("return *(volatile int *)0x40000000;", (), 125, "load access fault.*address 0x40000000"),
        ('__asm__(".word 0x0b40250b");', ("--system", "ibex"), 125, "a coprocessor instruction"),
        ("for (;;) {}", (), 124, r"endless loop at PC 0x\w+ \(main"),
        ('__asm__("wfi");', (), 124, "WFI at PC"),
        ("spin(100000);", ("--max-cycles", "5e3"), 124, r"within 5,000 cycles.*\(spin"),
    ],
)
def test_abnormal_termination_names_the_cause_and_the_pc(
    run_program, body, options, exit_code, message
):
    result = run_program(body, *options)
    assert result[0] == exit_code
    assert re.fullmatch(f"ibex-ecdsa: .*{message}.*\n", result[2])


def test_firmware_for_the_memory_mapped_driver_runs_on_obi(capfd):
    """The harness links every curve, and halts at once when it has no calls."""
    firmware = build_artifact("harness/coprocessor-ahb.elf")
    assert select_default_system(Firmware(firmware)) == "dual-field-obi"
    assert (main(["run", str(firmware)]), capfd.readouterr().out) == (0, "")


def test_waveform_and_trace(run_program, tmp_path):
    waveform, trace = tmp_path / "own.vcd", tmp_path / "own.log"
    body = '__asm__(".word 0x0b40250b" ::: "a0");' + HELLO
    for _ in range(2):
        assert (
            run_program(body, "--system", "balanced", "--waveform", waveform, "--trace", trace)[0]
            == 7
        )
    assert re.search(r"\$var wire +8 \S+ verdict_q", waveform.read_text())
    assert re.search(r"0b40250b\s+rsr\.ecdsa\s+x10", trace.read_text())


@pytest.mark.long
def test_waveform_in_fst(run_program, tmp_path):
    for _ in range(2):
        assert run_program(HELLO, "--system", "ibex", "--waveform", tmp_path / "own.fst")[0] == 7
    assert (tmp_path / "own.fst").stat().st_size > 10_000


@pytest.mark.parametrize("option", ["--waveform", "--trace"])
def test_log_does_not_replace_another_file(run_program, tmp_path, option):
    assert run_program(HELLO, option, tmp_path / "own.c")[0] == 2
    assert HELLO in (tmp_path / "own.c").read_text()


def test_profile_is_exact(run_program):
    def profile_spin(count):
        table = run_program(f"spin({count}); spin({count}); return 0;", command="profile")[1]
        name, cycles, _, _, instructions, calls, _ = table.splitlines()[1].replace(",", "").split()
        assert (name, calls) == ("spin", "2")
        return int(cycles), int(instructions)

    (cycles, instructions), (more_cycles, more_instructions) = (
        profile_spin(1000),
        profile_spin(2000),
    )
    # An iteration is a no-op, a decrement and a taken branch, which takes three cycles.
    assert (more_instructions - instructions, more_cycles - cycles) == (2000 * 3, 2000 * 5)


def test_program_for_another_architecture_is_rejected(cli):
    cli("run /bin/sh").assert_error("not for RISC-V")


def test_failed_run_keeps_the_earlier_trace(cli, tmp_path):
    trace = tmp_path / "trace.log"
    trace.write_text(earlier := "Time\tCycle\tPC\n")
    cli(f"run /bin/sh --trace {trace}").assert_error("not for RISC-V")
    assert trace.read_text() == earlier
    assert list(tmp_path.iterdir()) == [trace]
