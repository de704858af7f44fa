"""On Ibex, runs that differ only in their secrets must be alike in all but their outputs: in each
cycle's instruction, each address and each multiplier latency, and in what they leave in memory, in
the CPU's registers and in the coprocessor."""

import re

import pytest

from ibex_ecdsa.model.curves import B283, BRAINPOOL_P256R1, P224, P256, P384
from ibex_ecdsa.simulation.calls import Call, Interrupt
from ibex_ecdsa.simulation.setups import OBI_SETUPS, SETUPS
from support import matrix, probes
from support.expectations import Expectation
from support.residue import assert_indistinguishable, list_differences, observe_run

from .secret_calls import CALLS, FAILURES, SUCCESSES, expect_leak, list_secrets

SOFTWARE, FAST = SETUPS["software"], SETUPS["fast"]
SLOW_MULTIPLIER = SOFTWARE._replace(name="slow multiplier", system="test-RV32MSlow")
SINGLE_CYCLE_MULTIPLIER = SOFTWARE._replace(name="single cycle", system="test-RV32MSingleCycle")

MAIN_CALLS = ("generate_key", "public_key", "ecdh", "sign_digest", "chosen nonce")


def compare_secrets(setup, curve, name, secret_count, preceding=()):
    secrets = list_secrets(curve)[:secret_count]
    assert_indistinguishable(
        observe_run(setup, [*preceding, CALLS[name](curve, d)]) for d in secrets
    )


@matrix.parametrize_pairs(*matrix.WITH_PRIVATE_KEYS)
@pytest.mark.parametrize("name", MAIN_CALLS)
def test_extreme_secrets_on_the_coprocessor(target, curve, name):
    secret_counts = {"fast": None, "balanced": 3, "p256-fast": 5}
    compare_secrets(target, curve, name, secret_counts.get(target.name, 2))


@matrix.parametrize_pairs(FAST, SETUPS["p256-fast"])
@pytest.mark.parametrize("name", [name for name in CALLS if name not in MAIN_CALLS])
def test_the_other_calls_on_the_coprocessor(target, curve, name):
    compare_secrets(target, curve, name, 3 if curve == B283 else 2)


@matrix.parametrize_targets(matrix.FAST_GCC_16, OBI_SETUPS["dual-field"])
@pytest.mark.parametrize("name", [*MAIN_CALLS, "sign_message, sha512"])
def test_other_builds_of_the_driver(target, name):
    compare_secrets(target, B283, name, 2)


@pytest.mark.parametrize("setup", [SETUPS["balanced"], FAST], ids=matrix.get_test_id)
def test_signing_while_other_code_holds_a_claim(setup):
    claim_hash_unit = Expectation(probes.CLAIM_HASH_UNIT)
    compare_secrets(setup, B283, "sign_digest", 3, preceding=[claim_hash_unit])
    busy = (CALLS["sign_digest"](B283, d).with_code("ECDSA_BUSY") for d in list_secrets(B283)[:3])
    claim_unit = Expectation(probes.CLAIM_UNIT)
    assert_indistinguishable(observe_run(setup, [claim_unit, each]) for each in busy)


# A million cycles take about a second, so each path through the source runs on the curves that
# have kernels of their own for it. The secrets are a random scalar, then 1, then n - 1.
@pytest.mark.parametrize(
    ("setup", "curve", "name", "secret_count"),
    [
        (SOFTWARE, B283, "generate_key", 2),
        (SOFTWARE, B283, "ecdh_cofactor", 2),
        (SOFTWARE, B283, "chosen nonce", 2),
        (SOFTWARE, P256, "generate_key", 2),
        (SOFTWARE, P256, "ecdh", 3),
        (SOFTWARE, P256, "sign_digest", 2),
        (SOFTWARE, P224, "chosen nonce", 3),
        (SOFTWARE, P224, "ecdh, compressed", 2),
        (SOFTWARE, P384, "chosen nonce", 2),
        (SOFTWARE, BRAINPOOL_P256R1, "sign_message, sha384", 2),
        *((SOFTWARE, curve, name, 2) for curve in (B283, P256) for name in FAILURES),
        (SETUPS["compact"], B283, "public_key", 2),
        (SETUPS["compact"], P224, "sign_message, sha512", 2),
        (SETUPS["zbc"], B283, "public_key", 4),
        (SETUPS["zbc"], B283, "ecdh, compressed", 2),
        (SETUPS["zbc"], B283, "sign_message, sha384", 2),
        (SLOW_MULTIPLIER, P256, "public_key", 2),
        (SINGLE_CYCLE_MULTIPLIER, P256, "public_key", 2),
    ],
    ids=matrix.get_test_id,
)
def test_secrets_in_software(setup, curve, name, secret_count):
    compare_secrets(setup, curve, name, secret_count)


@pytest.mark.parametrize(
    ("setup", "kind", "expected"),
    [
        (SOFTWARE, "stack", {"memory"}),
        (SOFTWARE, "address", {"addresses"}),
        (SOFTWARE, "branch", {"cycles", "trace", "memory"}),
        (SOFTWARE, "multiplier", {"multiplier_latencies"}),
        (SINGLE_CYCLE_MULTIPLIER, "multiplier", {"multiplier_latencies"}),
        (SLOW_MULTIPLIER, "multiplier", {"multiplier_latencies", "cycles", "trace", "memory"}),
    ],
    ids=matrix.get_test_id,
)
def test_each_kind_of_leak_is_detected(setup, kind, expected):
    """A different cycle count also shows in memory, where the harness stores it."""
    first, second = (
        observe_run(setup, [expect_leak(kind, secret)], excluded_symbols=["harness_registers"])
        for secret in (3, 200)
    )
    assert set(list_differences(first, second)) == expected


@pytest.mark.parametrize(("name", "span", "step"), [("ecdh", 600, 45), ("sign_digest", 660, 55)])
def test_an_interrupt_near_a_wipe_saves_no_secret(name, span, step):
    """The handler's frame lies below the library's, in the part of the stack being wiped."""
    first, second = (SUCCESSES[name](B283, d) for d in list_secrets(B283)[:2])
    end = observe_run(FAST, [first]).cycles + 100
    for delay in range(end - span, end, step):
        interrupt = Interrupt(delay, Call("clear_interrupt"))
        runs = ([each.with_options(interrupt=interrupt)] for each in (first, second))
        assert_indistinguishable(observe_run(FAST, run) for run in runs)


def read_final_signals(setup, expectation, waveform):
    """The last value of every signal in the coprocessor, by name."""
    observe_run(setup, [expectation], waveform=waveform)
    header, _, changes = waveform.read_text().partition("$enddefinitions")
    waveform.unlink()
    names, scopes = {}, []
    for kind, *fields in map(str.split, re.findall(r"\$(?:scope|upscope|var) .*", header)):
        if kind == "$scope":
            scopes.append(fields[1])
        elif kind == "$upscope":
            scopes.pop()
        elif "u_coprocessor" in scopes:
            names[fields[2]] = ".".join([*scopes, fields[3]])
    last = {code: value for value, code in re.findall(r"^(b\w+ |[01])(\S+)$", changes, re.M)}
    return {name: last[code] for code, name in names.items()}


@pytest.mark.parametrize("name", ["ecdh", "sign_digest", "bad peer", "aborted"])
def test_nothing_is_left_in_the_coprocessor(tmp_path, name):
    """tests/rtl/prime/test_aborts.py checks the wipe of the prime engine."""
    setup, curve = SETUPS["balanced"], B283
    first, second = (
        read_final_signals(setup, CALLS[name](curve, d), tmp_path / "run.vcd")
        for d in list_secrets(curve)[::9]
    )
    assert sum(len(value) > curve.order_bits for value in first.values()) > 10
    assert [signal for signal, value in first.items() if second[signal] != value] == []
