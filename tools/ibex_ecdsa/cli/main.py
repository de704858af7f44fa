"""ECDSA on a simulated lowRISC Ibex."""

import argparse
import importlib
import os
import signal
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from ibex_ecdsa.cli import process
from ibex_ecdsa.errors import Error

COMMANDS = ("keygen", "sign", "sign-image", "verify", "export", "check", "bench", "run", "profile")
# Exit code 1 means "not valid", so no error may use it.
EXIT_ERROR = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Error(f"{message} (see `{self.prog} --help`)")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns the exit code."""
    process.reopen_closed_streams()
    try:
        with process.raise_on_termination():
            arguments = _create_parser().parse_args(argv)
            exit_code: int = arguments.run(arguments)
            sys.stdout.flush()
            return exit_code
    except process.Terminated as termination:
        is_interrupt = termination.signal_number == signal.SIGINT
        process.print_diagnostic("interrupted" if is_interrupt else "terminated")
        # A normal exit would wait for worker threads. Their simulators die with this process.
        process.discard_unwritable_output()
        os._exit(128 + termination.signal_number)
    except BrokenPipeError:
        return 128 + signal.SIGPIPE
    except OSError as error:
        prefix = f"{error.filename}: " if error.filename else ""
        process.print_diagnostic(f"{prefix}{error.strerror or error}")
    except MemoryError:
        process.print_diagnostic("out of memory")
    except (Error, ImportError) as error:
        # A native module that does not fit in memory raises ImportError.
        process.print_diagnostic(str(error))
    except Exception:
        with suppress(OSError):
            traceback.print_exc()
    finally:
        process.discard_unwritable_output()
    return EXIT_ERROR


def _create_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog=process.PROGRAM, description=__doc__)
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name in COMMANDS:
        # Imported here, so that a signal or an error during the slow imports is handled too.
        module = importlib.import_module(f"ibex_ecdsa.cli.{name.replace('-', '_')}")
        subparser = subparsers.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(subparser)
        subparser.set_defaults(run=module.run)
    return parser
