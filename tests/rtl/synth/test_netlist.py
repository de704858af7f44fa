"""The synthesized `small` coprocessor gives the verdicts of its RTL, in the same cycles."""

import pytest

from ibex_ecdsa.model.curves import B283
from ibex_ecdsa.simulation import harness
from ibex_ecdsa.simulation.calls import Call
from ibex_ecdsa.simulation.setups import SETUPS
from support.cases.builders import build_signed_case


@pytest.mark.long
def test_netlist_matches_the_rtl_on_a_verification():
    case = build_signed_case(B283, "netlist")
    invalid_key = case.key[:-1] + bytes([case.key[-1] ^ 1])
    calls = [
        Call("verify_digest", (B283, key, case.digest, case.signature))
        for key in (case.key, invalid_key)
    ]
    rtl_outcomes = harness.run(SETUPS["small"], calls)
    assert [outcome.code for outcome in rtl_outcomes] == ["ECDSA_VALID", "ECDSA_BAD_KEY"]
    assert harness.run(SETUPS["small"]._replace(system="netlist"), calls, seed=1) == rtl_outcomes
