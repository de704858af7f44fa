"""On dual-field, no run depends on the curve or the data of an earlier one."""

from itertools import pairwise

import pytest

from ibex_ecdsa.model.curves import B283, BRAINPOOL_P256R1, P224, P256, P384
from ibex_ecdsa.simulation import unit

from .probes import format_flips
from .rare_paths import build_signing_job, build_valid_job

PROFILE = "dual-field"


def list_verdicts(requests):
    return [run.verdict for run in unit.run_requests(PROFILE, requests)]


def list_engine_data(registers):
    """Returns the paths of both engines' wide registers that are not 0."""
    return [
        path
        for path, value in registers.items()
        if ".u_engine." in path and len(value) > 200 and "u_sequencer" not in path and "1" in value
    ]


def test_a_reset_switches_the_curve_during_a_run_and_between_runs():
    curves = [P384, P256, B283, P224, BRAINPOOL_P256R1, B283, P256]
    requests = []
    for aborted, curve in pairwise(curves):
        requests += [*unit.format_reset(aborted), *build_valid_job(aborted).format_start()]
        requests += ["wait 1500", *unit.format_reset(curve), *build_valid_job(curve).format_run()]
    assert list_verdicts(requests) == ["busy", "valid"] * (len(curves) - 1)


@pytest.mark.parametrize(
    ("curve", "next_curve"), [(P384, B283), (B283, P256), (P384, P224)], ids=repr
)
def test_a_reset_to_another_curve_wipes_the_engine_that_was_signing(curve, next_curve):
    requests = [*unit.format_reset(curve), *build_signing_job(curve).format_start(), "idle 1500"]
    requests += ["dump", *unit.format_reset(next_curve), "idle 2", "dump", "wait 0"]
    (run,) = unit.run_requests(PROFILE, requests)
    during_run, after_reset = (list_engine_data(registers) for _, registers in run.dumps)
    assert len(during_run) > 4
    assert after_reset == []


@pytest.mark.parametrize(
    "other_curve", [B283, P384, BRAINPOOL_P256R1], ids=lambda curve: curve.name
)
def test_words_loaded_for_another_curve_do_not_count(other_curve):
    job = build_valid_job(P256)
    *loads, start = job.format_start()
    other_start = unit.format_start(other_curve, job.key, sync=True)
    requests = [
        *(*unit.format_reset(other_curve), *loads, *unit.format_reset(P256), start, unit.WAIT),
        *(*unit.format_reset(other_curve), *loads, start, unit.WAIT),
        *(*unit.format_reset(P256), *loads, other_start, unit.WAIT),
        *(*unit.format_reset(P256), *loads, start, "idle 100", other_start, unit.WAIT),
    ]
    assert list_verdicts(requests) == ["misuse"] * 4


def test_loads_clear_the_words_of_a_longer_curve():
    """A verify-only build has no wipe, so the test restores what the reset has cleared."""
    upper_bits = 2**389 - 2**224
    operands = "r", "s", "e", "qx", "qy"
    stale = [request for name in operands for request in format_flips(name, upper_bits)]
    requests = [*unit.format_reset(P224), *stale, *build_valid_job(P224).format_run()]
    assert list_verdicts(requests) == ["valid"]
