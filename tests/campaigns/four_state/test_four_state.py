"""A sample of `make four-state`, and its negative controls."""

import re

import pytest

from campaigns.four_state.campaign import find_failure, list_scenarios
from campaigns.four_state.scenarios import Scenario
from ibex_ecdsa.make import build_artifact
from ibex_ecdsa.simulation import unit
from support.matrix import mark_long


@pytest.mark.parametrize(
    ("design", "name"),
    [
        ("p256-fast", "hash"),
        ("p256-fast", "hash, nothing loaded"),
        ("p256-fast", "p256 slot, empty"),
        ("p256-fast-verify-only", "p256 check_key"),
        ("balanced-verify-only", "b283 check_key"),
        ("balanced-verify-only", "b283 verify, s = 0"),
    ],
)
def test_no_output_is_unknown(design, name):
    assert find_failure(design, list_scenarios(design)[name]) is None


@pytest.mark.parametrize(
    ("design", "name", "cycle_count"),
    [
        mark_long("p256-fast", "p256 slot, sign", 600),
        ("p256-fast-verify-only", "p256 verify, uncompressed", 300),
        ("balanced-verify-only", "b283 verify, uncompressed", 300),
    ],
)
def test_no_output_is_unknown_at_the_start_of_a_slow_run(design, name, cycle_count):
    requests = list_scenarios(design)[name].requests
    requests = [*requests[: requests.index(unit.WAIT)], f"wait {cycle_count}"]
    assert find_failure(design, Scenario(requests, "busy")) is None


@pytest.mark.parametrize(
    ("design", "name"),
    [("p256-fast-verify-only", "p256 check_key"), ("balanced-verify-only", "b283 check_key")],
)
def test_one_unknown_word_in_an_operand_register_is_reported(design, name):
    scenario = list_scenarios(design)[name]
    *loads, start, wait = scenario.requests
    requests = [*loads, f"unknown {unit.REGISTER_MAP['load']['qx'][0]}", start, wait]
    assert find_failure(design, scenario._replace(requests=requests)).startswith("unknown in cycle")


def test_no_register_has_an_initial_value():
    netlist = build_artifact("tests/campaigns/four_state/p256-fast/netlist.v").read_text()
    declarations = re.findall(r"^  reg .*", netlist, re.MULTILINE)
    assert len(declarations) > 100
    assert [line for line in declarations if "=" in line] == []
