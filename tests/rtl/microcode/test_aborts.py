"""A run that is aborted at any word of lane 0 is never valid, and the next run succeeds."""

import pytest

from generate.binary_engine.program import assemble_program
from ibex_ecdsa.model.curves import B283
from ibex_ecdsa.simulation import unit

from .engine_model import CONFIGS, PROFILES, EngineModel
from .probes import resolve_injection
from .rare_paths import list_injected_jobs, list_jobs

RESETS = (unit.format_reset(B283), ["reset", "idle 2"])
MISUSES = (
    *(unit.format_load(B283, operand, 1)[0] for operand in ("r", "qy", "e")),
    unit.format_command(start=1),
)


def execute_job(profile, job):
    model = EngineModel(profile, job)
    for _ in model.execute_words():
        pass
    return model


def find_first_cycles(profile, job, injection):
    """Returns, by address, the first cycle in which that word is current."""
    model, first_cycles = EngineModel(profile, job), {0: 1}
    for _ in model.execute_words():
        injection.apply_if_due(model)
        if model.verdict is None:
            first_cycles.setdefault(model.address, model.cycle)
    return first_cycles


def build_requests_by_address(profile):
    """Returns, by address, the requests that advance a new run to that word."""
    requests = {}
    for job, injection in [
        *((job, None) for job in list_jobs(profile)),
        *list_injected_jobs(profile),
    ]:
        injection = resolve_injection(profile, job, injection)
        start = [*RESETS[0], *job.format_start(), f"idle {injection.cycle}", *injection.requests]
        for address, cycle in find_first_cycles(profile, job, injection).items():
            requests.setdefault(address, [*start, f"idle {cycle - injection.cycle}"])
    return requests


@pytest.mark.parametrize("profile", PROFILES)
def test_misuse_and_reset_abort_a_run_at_every_word(profile):
    valid_job = list_jobs(profile)[0]
    requests_by_address = build_requests_by_address(profile)
    other_lane_addresses = {
        address
        for other in execute_job(profile, valid_job).other_lanes
        for address in other.executed_addresses
    }
    addresses = set(requests_by_address) | other_lane_addresses
    assert addresses == set(range(len(assemble_program(CONFIGS[profile]))))

    # Each reset is tried at every word, but a run after each would take minutes on `small`.
    stride = 16 if profile == "small" else 2
    requests, expected_verdicts = [], {}
    for address, setup_requests in requests_by_address.items():
        requests += [*setup_requests, "save", "wait 1"]
        verdicts = expected_verdicts[address] = ["misuse"] * len(MISUSES)
        for misuse in MISUSES:
            requests += ["restore", misuse, "idle 2", "wait 0"]
        for index, reset in enumerate(RESETS):
            requests += ["restore", *reset, "wait 0"]
            verdicts.append("none")
            if address % stride == index:
                requests += valid_job.format_run()
                verdicts.append("valid")
    runs = iter(unit.run_requests(profile, requests))

    for address, verdicts in expected_verdicts.items():
        assert list(next(runs).words) == [address]
        assert [next(runs).verdict for _ in verdicts] == verdicts, address
