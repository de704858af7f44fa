"""What every command shares: help, errors, standard streams and signals."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from ibex_ecdsa.cli import export
from ibex_ecdsa.cli.main import COMMANDS, main
from ibex_ecdsa.paths import ROOT

pytestmark = pytest.mark.usefixtures("openssl")
# Each simulation takes tens of seconds.
LONG_BENCH = "bench --system software --count 2 --message-size 400000"
VERIFY = "ibex-ecdsa verify app.bin --key b283.pub.pem --sig b283.sig"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_in_the_manual(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    usage = capsys.readouterr().out.partition("\n\n")[0]
    manual = (ROOT / "docs/cli.md").read_text()
    assert f"ibex-ecdsa {command} " in manual
    assert [name for name in re.findall(r"--[\w-]+", usage) if f"`{name}" not in manual] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "COMMAND"),
        ("verify file --key pub", "--sig"),
        ("verify file --key pub --sig sig --hash md5", "sha256"),
        ("verify file --key pub --sig sig --system huge", "balanced"),
        ("keygen key.pem --curve p521", "'p521' is not one of b283, p256"),
        ("bench --system fast,huge", "balanced"),
        ("bench --count 0", "from 1 to"),
        ("bench --count ten", "ten"),
        ("bench --message-size 9999999", "from 0 to"),
        ("bench --save missing/bench.json", "missing/bench.json"),
        ("bench --save -", "standard output"),
        ("run missing.elf", "missing.elf"),
        ("run missing.elf --max-cycles many", "many is not a number"),
        ("run missing.elf --trace -", "standard output carries the console"),
    ],
)
def test_invalid_command_line_is_one_line(cli, arguments, cause):
    cli(arguments).assert_error(cause)


def test_dash_is_standard_input_or_output(shell):
    result = shell("""set -eo pipefail
        ibex-ecdsa sign - --key b283.pem --sig - <app.bin |
            ibex-ecdsa verify app.bin --key b283.pub.pem --sig -
        cp b283.pub.pem ./-
        cat app.bin | ibex-ecdsa verify - --key ./- --sig <(cat b283.sig)
    """)
    assert (result.exit_code, re.findall(r"(?m)^valid$", result.out)) == (0, ["valid"] * 2)


@pytest.mark.parametrize(
    "script",
    [
        "cat b283.pub.pem | ibex-ecdsa verify /dev/stdin --key /dev/stdin --sig b283.sig",
        "cat b283.pub.pem | ibex-ecdsa verify /dev/fd/0 --key - --sig b283.sig",
        "ibex-ecdsa verify - --key b283.pub.pem --sig - <b283.sig",
        "mkfifo fifo; ibex-ecdsa sign fifo --key ./fifo --sig out",
        "cat b283.pem | ibex-ecdsa sign-image - out --key - --image-version 1",
    ],
)
def test_one_stream_cannot_supply_two_inputs(shell, script):
    shell(script).assert_error("one stream cannot supply two inputs")


def test_passphrase_is_not_read_from_the_message(shell, openssl):
    openssl("pkey -in p256.pem -aes128 -passout pass:secret -out encrypted.pem")
    result = shell("printf 'secret\\nrest' | ibex-ecdsa sign - --key encrypted.pem --sig out")
    result.assert_error("cannot supply both a file and the passphrase")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"{VERIFY} >&-", "Bad file descriptor"),
        (f"{VERIFY} >/dev/full", "No space left"),
        ("ibex-ecdsa verify - --key b283.pub.pem --sig b283.sig <&-", "Bad file descriptor"),
    ],
)
def test_unusable_standard_stream_is_an_error(shell, script, cause):
    shell(script).assert_error(cause)


def test_exit_code_does_not_depend_on_unused_streams(shell):
    assert shell(f"{VERIFY} <&- 2>&-").exit_code == 0
    assert shell("ibex-ecdsa check missing 2>&-") == (2, "", "")
    assert shell("ibex-ecdsa check missing 2>/dev/full") == (2, "", "")


@pytest.mark.parametrize(
    ("exception", "message"),
    [
        (MemoryError, "out of memory"),
        (ImportError("failed to map segment"), "ibex-ecdsa: failed to map segment"),
        (RuntimeError, "Traceback"),
    ],
)
def test_exception_does_not_exit_with_the_code_of_not_valid(cli, monkeypatch, exception, message):
    def raise_exception(*_):
        raise exception

    monkeypatch.setattr(export, "read_file", raise_exception)
    result = cli("export b283.pem")
    assert result.exit_code == 2
    assert message in result.err


@pytest.mark.parametrize(
    "prefix", ["", "[", "[a,", "N", "r", "a = ", "-----BEGIN ", "a(", "1 ", ":"]
)
def test_long_line_is_rejected(cli, prefix):
    """A parser that backtracks quadratically would take minutes on these files."""
    for unit in (" ", "1", prefix or "="):
        Path("long.txt").write_text(prefix + unit * (200_000 // len(unit)) + "x!")
        for command in (
            "check long.txt",
            "export long.txt",
            "sign app.bin --key long.txt --sig out",
            "sign long.txt --digest --key p256.pem --sig out",
            "verify app.bin --key p256.pub.pem --sig long.txt",
            "export p256.pem --output long.txt",
        ):
            cli(command).assert_error("long.txt: ")


def find_simulators(session_id):
    """Returns the process IDs of the live simulators in a session."""
    process_ids = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # the process has ended
            if re.search(rf"\(simulator\) [^ZX] \d+ \d+ {session_id} ", path.read_text()):
                process_ids.append(int(path.parent.name))
    return process_ids


def wait_until(predicate, timeout_seconds):
    deadline = time.monotonic() + timeout_seconds
    while not predicate():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize(
    ("signal_number", "message", "is_for_worker"),
    [(signal.SIGINT, "interrupted", False), (signal.SIGTERM, "terminated", True)],
)
def test_signal_stops_the_simulators(tmp_path, signal_number, message, is_for_worker):
    """The kernel may deliver a signal to any thread. It prefers the one whose ID kill() gets."""
    with subprocess.Popen(
        [sys.executable, "-m", "ibex_ecdsa", *LONG_BENCH.split()],
        start_new_session=True,
        env=os.environ | {"PYTHONPATH": str(ROOT / "tools"), "TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        text=True,
        # A background job of a shell inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_until(lambda: find_simulators(process.pid) or process.poll() is not None, 1800)
        thread_ids = {int(path.name) for path in Path(f"/proc/{process.pid}/task").iterdir()}
        os.kill(min(thread_ids - {process.pid}) if is_for_worker else process.pid, signal_number)
        errors = process.communicate(timeout=20)[1]
    assert process.returncode == 128 + signal_number
    assert errors.endswith(f"\nibex-ecdsa: {message}\n")
    assert "Traceback" not in errors
    wait_until(lambda: not find_simulators(process.pid), 5)
    assert list(tmp_path.iterdir()) == []
