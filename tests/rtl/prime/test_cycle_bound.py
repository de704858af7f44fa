"""No input keeps the engine busy for longer than the bound in the manual."""

import re

import pytest

from generate.prime_engine.cycle_bound import compute_cycle_bound, compute_cycle_bounds
from ibex_ecdsa.model.curves import CURVES
from ibex_ecdsa.paths import ROOT
from ibex_ecdsa.simulation import unit
from support.engine_jobs import Job

from .engine_model import CONFIGS
from .rare_paths import list_runs


def build_slowest_job(curve):
    """A compressed key, a digit of u2 in every second column, and a slow gcd."""
    u2 = int("10" * (curve.order_bits // 2), 2) + 1
    if u2 >= curve.order:
        u2 -= 1 << curve.order_bits - 4
    s = 1 << curve.order_bits - 1
    key = curve.encode_point(curve.generator, compressed=True)
    return Job(curve, "slowest", "verify", key, u2 * s % curve.order, s, 1, "mismatch")


@pytest.mark.parametrize(("profile", "curve_name"), compute_cycle_bounds())
def test_slowest_input_approaches_the_bound_without_exceeding_it(profile, curve_name):
    job = build_slowest_job(CURVES[curve_name])
    (run,) = unit.run_requests(profile, [*unit.format_reset(job.curve), *job.format_run()])
    bound = compute_cycle_bound(CONFIGS[profile].constants[curve_name])
    assert run.verdict == job.expected_verdict
    assert 0.7 * bound < run.cycles <= bound


def test_rare_paths_stay_within_the_bound():
    jobs = [job for job, _ in list_runs("p256-fast") if job.operation == "verify"]
    requests = [request for job in jobs for request in job.format_run()]
    runs = unit.run_requests("p256-fast", unit.format_reset(jobs[0].curve) + requests)
    assert max(run.cycles for run in runs) <= compute_cycle_bounds()["p256-fast", "p256"]


def test_driver_timeout_exceeds_every_bound():
    source = (ROOT / "sw/src/backend/coprocessor/driver.h").read_text()
    assert int(re.search(r"POLL_LIMIT (\d+)", source)[1]) > max(compute_cycle_bounds().values())
