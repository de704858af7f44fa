"""The coprocessor's driver among other code: a call gives its correct output or none."""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from ibex_ecdsa import samples
from ibex_ecdsa.model.curves import B283, P256
from ibex_ecdsa.simulation import harness
from ibex_ecdsa.simulation.calls import UNWRITTEN, Call, Interrupt
from ibex_ecdsa.simulation.setups import SETUPS
from library.hash.expected_hashes import expect_digest
from support import matrix, probes
from support.expectations import Expectation, assert_outcomes, check_calls
from support.private_calls import derive_scalar, expect_ecdh, expect_generate_key, expect_signature

# The driver is written once, so one curve of each engine is enough, the slower with fewer delays.
PAIRS = [
    (setup, curve)
    for curve in (B283, P256)
    for setup in matrix.find_fastest_coprocessor(curve, private_keys=True)
]
parametrize_engines = pytest.mark.parametrize(("setup", "curve"), PAIRS, ids=matrix.get_test_id)

# From setting the timer to the library's first instruction, with a margin.
DISPATCH_CYCLES = 120


def check_with_probes(setup, expectations):
    return check_calls(setup, expectations, directory=probes.DIRECTORY)


def list_delays(setup, curve, expectation, count, end_cycles=0):
    """`count` delays across the call and just past it, and every other cycle of its end."""
    length = check_with_probes(setup, [expectation])[0].cycles + DISPATCH_CYCLES
    divisor = 1 if curve == B283 else 16
    step = length * divisor // count | 1
    return [
        *range(1, length - end_cycles, step),
        *range(length - end_cycles, length + 1, 2 * divisor),
    ]


def run_interrupted(setup, curve, expectation, handler_call, delays):
    """The outcome for each delay. The unit must be clean after each call."""
    inspection = probes.expect_clean_unit(curve)
    calls = [
        each.call
        for delay in delays
        for each in (
            expectation.with_options(interrupt=Interrupt(delay, handler_call)),
            *inspection,
        )
    ]
    outcomes = harness.run(setup, calls, seed=1, directory=probes.DIRECTORY)
    assert {outcome.code for outcome in outcomes[1::3]} == {"ECDSA_OK"}
    return outcomes[::3]


def restore_zeroed_output(outcome):
    """ECDSA_FAULT zeroes the output if the unit is reset while its result is being copied."""
    if outcome.code != "ECDSA_FAULT" or any(outcome.output):
        return outcome
    return replace(outcome, outputs=(UNWRITTEN * len(outcome.output),))


def count_codes(expectation, outcomes):
    """Checks that each outcome has the correct output, or an error and no output."""
    outcomes = list(map(restore_zeroed_output, outcomes))
    assert_outcomes([expectation.with_code(outcome.code) for outcome in outcomes], outcomes)
    return Counter(outcome.code for outcome in outcomes)


@parametrize_engines
@pytest.mark.parametrize("expect", [expect_generate_key, expect_ecdh, expect_signature])
def test_a_claimed_unit_is_busy_and_stays_claimed(setup, curve, expect):
    busy = expect(curve, derive_scalar(curve, "key")).with_code("ECDSA_BUSY")
    inspection = probes.expect_clean_unit(curve, "ECDSA_BUSY")
    check_with_probes(setup, [Expectation(probes.CLAIM_UNIT), busy, *inspection])


@parametrize_engines
def test_a_claimed_hash_unit_is_left_to_its_owner(setup, curve):
    signature = expect_signature(curve, derive_scalar(curve, "key"))
    inspection = probes.expect_clean_unit(curve, "ECDSA_BUSY")
    check_with_probes(setup, [Expectation(probes.CLAIM_HASH_UNIT), signature, *inspection])


def test_a_stalled_unit_times_out_and_is_reset():
    timeout = expect_ecdh(B283, derive_scalar(B283, "key")).with_code("ECDSA_TIMEOUT")
    stalled = timeout.with_options(interrupt=Interrupt(1500, probes.STALL_UNIT))
    check_with_probes(SETUPS["balanced"], [stalled, *probes.expect_clean_unit(B283)])


@parametrize_engines
@pytest.mark.parametrize(
    ("expect", "disturbance", "count", "end_cycles"),
    [
        (expect_ecdh, probes.RESET_UNIT, 40, 560),
        (expect_signature, probes.RESET_UNIT, 70, 0),
        (partial(expect_signature, function="sign_message"), probes.RELEASE_HASH_UNIT, 160, 0),
    ],
    ids=["ecdh-reset", "sign-reset", "sign-hash-release"],
)
def test_a_disturbed_call_gives_no_wrong_output(
    setup, curve, expect, disturbance, count, end_cycles
):
    expectation = expect(curve, derive_scalar(curve, "key"))
    delays = list_delays(setup, curve, expectation, count, end_cycles)
    if disturbance == probes.RELEASE_HASH_UNIT:
        # The signer ignores the command, so it matters only while the CPU hashes the message.
        delays += range(1, 2000, 97)
    outcomes = run_interrupted(setup, curve, expectation, disturbance, delays)
    assert set(count_codes(expectation, outcomes)) == {"ECDSA_OK", "ECDSA_FAULT"}


@parametrize_engines
@pytest.mark.parametrize("expect", [expect_ecdh, expect_signature])
def test_a_second_caller_is_busy_or_gets_its_own_output(setup, curve, expect):
    first, second = (expect(curve, derive_scalar(curve, label)) for label in ("key", "other"))
    delays = list_delays(setup, curve, first, 48)
    outcomes = run_interrupted(setup, curve, first, second.call, delays)
    assert set(count_codes(first, outcomes)) == {"ECDSA_OK"}
    handler_outcomes = [outcome.interrupt for outcome in outcomes]
    assert set(count_codes(second, handler_outcomes)) == {"ECDSA_OK", "ECDSA_BUSY"}


def test_user_mode_is_busy_and_hashes_on_the_cpu_while_machine_mode_holds_the_claims():
    sample = samples.generate_sample(B283, Random(0), b"firmware")
    verification = Call("verify_digest", (B283, sample.key, sample.digest, sample.signature))
    user_calls = [
        Expectation(verification, "ECDSA_BUSY"),
        expect_signature(B283, 5).with_code("ECDSA_BUSY"),
        expect_digest("sha256", bytes(range(200))),
    ]
    expectations = [
        *map(Expectation, (probes.CLAIM_UNIT, probes.CLAIM_HASH_UNIT)),
        *map(probes.in_user_mode, user_calls),
        Expectation(Call("recover")),
        probes.in_user_mode(Expectation(verification, "ECDSA_VALID")),
    ]
    check_with_probes(SETUPS["fast"], expectations)
