"""An abort at any word is never valid, leaves no data, and does not affect the next run."""

import pytest

from ibex_ecdsa.model.curves import P256
from ibex_ecdsa.simulation import unit

from .engine_model import get_program
from .probes import ENGINE_PATH, trace_model
from .rare_paths import build_valid_job, list_runs

RECODER_STATE_PATH = f"{ENGINE_PATH}.u_recoder.u_state"
COLUMN_BITS = 9  # the top bits of that register
RESETS = (unit.format_reset(P256), ["reset", "idle 2", *unit.format_reset(P256)])
MISUSES = (
    *(unit.format_load(P256, operand, 1)[0] for operand in ("r", "qy", "e")),
    unit.format_command(start=1, curve=P256.identifier),
)


def format_aborts(address):
    """Returns requests that abort the current run in each way, and then restore it."""
    requests = ["save", "wait 1"]
    for misuse in MISUSES:
        requests += ["restore", misuse, "idle 2", "wait 0"]
    requests += ["restore", *RESETS[address % len(RESETS)], "dump", "wait 0"]
    return [*requests, *build_valid_job(P256).format_run(), "restore"]


def format_runs_with_aborts(profile, addresses):
    """Returns the requests, and the order in which they reach `addresses`."""
    requests, order = [], []
    for job, injection in list_runs(profile):
        requests += [*unit.format_reset(job.curve), *job.format_start()]
        rtl_cycle = 0
        for model, flips in trace_model(profile, job, injection):
            is_new = model.address in addresses and model.address not in order
            if flips or is_new:
                requests += [f"idle {model.cycles - rtl_cycle}", *flips]
                rtl_cycle = model.cycles
            if is_new:
                requests += format_aborts(model.address)
                order.append(model.address)
    return requests, order


def select_engine_data(registers):
    """Returns the engine's registers, without those that depend on no operand.

    The sequencer holds only addresses. The recoder's first column depends on the last operation.
    """
    data = {
        path: value
        for path, value in registers.items()
        if path.startswith(ENGINE_PATH) and "u_sequencer" not in path
    }
    del data[f"{RECODER_STATE_PATH}.parity_q"]
    data[f"{RECODER_STATE_PATH}.value_q"] = data[f"{RECODER_STATE_PATH}.value_q"][COLUMN_BITS:]
    return data


# The program of dual-field differs only in its decompression.
@pytest.mark.parametrize(("profile", "phase"), [("p256-fast", ""), ("dual-field", "decompression")])
def test_misuse_and_reset_abort_a_run_at_every_word(profile, phase):
    words = get_program(profile)
    addresses = {address for address, word in enumerate(words) if word.phase.startswith(phase)}
    requests, order = format_runs_with_aborts(profile, addresses)
    assert set(order) == addresses

    runs = iter(unit.run_requests(profile, [*RESETS[0], "dump", "wait 0", *requests]))
    ((_, initial),) = next(runs).dumps
    wiped = select_engine_data(initial)
    assert {int(value, 2) for value in wiped.values() if len(value) > 32} == {0}
    for address in order:
        assert list(next(runs).words) == [address]
        assert [next(runs).verdict for _ in MISUSES] == ["misuse"] * len(MISUSES), address
        after_reset = next(runs)
        assert after_reset.verdict == "none"
        assert select_engine_data(after_reset.dumps[0][1]) == wiped, address
        assert next(runs).verdict == "valid", address


def test_a_run_without_the_wipe_ignores_what_an_aborted_run_left():
    """p256-small is verify-only. Its runs are long, so this takes a sample of its words."""
    addresses = set(range(0, len(get_program("p256-small")), 59))
    requests, order = format_runs_with_aborts("p256-small", addresses)
    assert set(order) == addresses
    expected = ["busy", *["misuse"] * len(MISUSES), "none", "valid"] * len(order)
    assert [run.verdict for run in unit.run_requests("p256-small", requests)] == expected
