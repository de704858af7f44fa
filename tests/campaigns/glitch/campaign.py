"""`make glitches`: skips single instructions, and lists those that cause a wrong result.

An emulator runs the libraries as they are built. get_sampling says which skips each row takes.
"""

import os
import re
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from typing import NamedTuple

from campaigns.glitch import engines, forgeries, private_keys, slot_updates
from campaigns.glitch.sampling import Sampling, run_attack
from campaigns.glitch.victim import Attack, Outcome
from ibex_ecdsa.model.curves import B283, CURVES, P256

LIBRARIES = ("coprocessor", "coprocessor-ahb", "software", "compact", "zbc")
GCC_16_SUFFIX = "-gcc-16"
MAIN_CURVES = (B283, P256)

# Between them, these calls run all of the arithmetic. The others differ in rarely executed code.
MAIN_CALLS = ("sign_digest", "public_key", "ecdh")
MESSAGE_CALLS = ("verify_message", "verify_message_der")


class Row(NamedTuple):
    name: str
    build_attack: Callable[[], Attack]
    sampling: Sampling
    is_control: bool = False


def is_driver(library):
    return library.startswith("coprocessor")


def get_sampling(library, curve, call):
    if library.endswith(GCC_16_SUFFIX):
        sampling = get_sampling(library.removesuffix(GCC_16_SUFFIX), curve, call)
        return (
            sampling if is_driver(library) else sampling._replace(frequent=sampling.frequent / 10)
        )
    if is_driver(library):
        is_main = library == "coprocessor" and curve in MAIN_CURVES
        is_exhaustive = is_main or not call.startswith("verify")
        return Sampling(every_execution=True) if is_exhaustive else Sampling(frequent=0.1)
    if call in MAIN_CALLS and curve in MAIN_CURVES:
        # On a prime curve, zbc differs from software only in SHA-256.
        return Sampling(frequent=0.1) if library == "zbc" and curve != B283 else Sampling()
    if call.startswith("verify"):
        sampling = Sampling(1, 0.1) if call == "verify_digest" else Sampling(0.25, 0.002)
    else:
        sampling = Sampling() if call in MAIN_CALLS else Sampling(frequent=0.01)
    if curve not in MAIN_CURVES:
        # These curves share their source with P-256, but not their frames or their kernels.
        return sampling._replace(frequent=sampling.frequent / 20)
    if library == "software" or call.startswith("verify"):
        return sampling
    return sampling._replace(frequent=sampling.frequent / 10)


def build_control(library, curve, call, *, has_slots=False):
    attack = private_keys.build_attack(library, curve, call, has_slots=has_slots)
    return private_keys.remove_checks(attack)


def list_slot_rows(library, curve):
    """The calls on slots, and the main calls on a unit that has none."""
    prefix, sampling = f"{library}, {curve.name}", get_sampling(library, curve, "")
    for module, calls in (
        (private_keys, private_keys.SLOT_CALLS),
        (slot_updates, slot_updates.CALLS),
    ):
        for call in calls:
            yield Row(
                f"{prefix}: {call}", partial(module.build_attack, library, curve, call), sampling
            )
    for call in MAIN_CALLS if curve in MAIN_CURVES else ():
        build = partial(private_keys.build_attack, library, curve, call, has_slots=False)
        yield Row(f"{prefix}: {call}, no slots", build, sampling)
    build = partial(build_control, library, curve, "sign_message", has_slots=True)
    yield Row(f"{prefix}: sign_message, unprotected", build, sampling, is_control=True)


def list_library_rows(library, curve):
    prefix = f"{library}, {curve.name}"
    is_main = curve in MAIN_CURVES
    for call in private_keys.CALLS if is_main else MAIN_CALLS:
        build = partial(private_keys.build_attack, library, curve, call)
        yield Row(f"{prefix}: {call}", build, get_sampling(library, curve, call))
    if is_driver(library):
        yield from list_slot_rows(library, curve)
    for call in forgeries.CALLS if is_main else ("verify_digest", "verify_prepared"):
        for forgery in forgeries.FORGERIES if is_main else ("after a valid run", "another key"):
            build = partial(forgeries.build_attack, library, curve, call, forgery)
            yield Row(f"{prefix}: {call}, {forgery}", build, get_sampling(library, curve, call))
    if is_main and library.removesuffix(GCC_16_SUFFIX) == "coprocessor":
        for call, forgery in product(MESSAGE_CALLS, forgeries.HASH_FORGERIES):
            build = partial(forgeries.build_hash_attack, library, curve, call, forgery)
            yield Row(f"{prefix}: {call}, {forgery}", build, Sampling(every_execution=True))
    if is_main:
        sampling = Sampling(1, 0.1) if is_driver(library) else Sampling(0.3, 0.02)
        for call in MAIN_CALLS:
            build = partial(build_control, library, curve, call)
            yield Row(f"{prefix}: {call}, unprotected", build, sampling, is_control=True)


def list_rows():
    for library in LIBRARIES:
        for curve in CURVES.values():
            yield from list_library_rows(library, curve)
        for curve in MAIN_CURVES:
            yield from list_library_rows(library + GCC_16_SUFFIX, curve)
    for curve, forgery, size in product(
        MAIN_CURVES, forgeries.BOOT_FORGERIES, forgeries.BOOT_PROGRAM_SIZES
    ):
        build = partial(forgeries.build_boot_attack, curve, forgery, engines.run_to_end, size)
        name = f"secure boot, {curve.name}: {forgery}, {size} bytes"
        yield Row(name, build, Sampling(every_execution=True))


def run_row(row):
    return run_attack(row.build_attack(), row.sampling, seed=row.name)


def format_line(name, cells):
    return f"{name:72}" + "".join(f"{cell:>9}" for cell in cells)


def main(pattern=""):
    """Returns whether the campaign failed: by a wrong result, or by a control without one."""
    rows = [row for row in list_rows() if re.search(pattern, row.name)]
    totals = {is_control: Counter() for is_control in (False, True)}
    failed_controls = []
    print(format_line("", ["skips", *Outcome]))
    with ThreadPoolExecutor(int(os.environ.get("JOBS") or os.process_cpu_count())) as pool:
        for row, (counts, wrong_skips) in zip(rows, pool.map(run_row, rows), strict=True):
            cells = (
                f"{count:,}" for count in (counts.total(), *(counts[each] for each in Outcome))
            )
            print(format_line(row.name, cells), flush=True)
            totals[row.is_control] += counts
            if not row.is_control:
                print("".join(f"    {skip}\n" for skip in wrong_skips), end="")
            elif not wrong_skips:
                failed_controls.append(row.name)

    for is_control, title in ((False, "The library"), (True, "Without its checks")):
        counts = totals[is_control]
        print(f"{title}: {counts[Outcome.WRONG]:,} wrong results in {counts.total():,} skips.")
    for name in failed_controls:
        print(f"error: the control '{name}' has no wrong result")
    return totals[False][Outcome.WRONG] != 0 or failed_controls != [] or rows == []


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
