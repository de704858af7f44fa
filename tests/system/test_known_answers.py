"""The shared cases give their expected codes through the public calls, on every library."""

import pytest

from ibex_ecdsa.model.curves import B283, BRAINPOOL_P256R1, P224, P256, P384
from ibex_ecdsa.simulation.calls import Call
from ibex_ecdsa.simulation.setups import SETUPS
from support import cases, matrix
from support.expectations import Expectation, check_calls


def check_cases(target, selected, *, as_messages=True):
    """Buffers take each alignment in turn. A case with a message is verified from that."""
    expectations = []
    for index, case in enumerate(selected):
        from_message = as_messages and case.message is not None
        call = Call(
            "verify_message" if from_message else "verify_digest",
            (case.curve, case.key, case.message if from_message else case.digest, case.signature),
            misalignment=index % 4,
        )
        expectations.append(Expectation(call, case.expected, name=case.name))
    check_calls(target, expectations)


@matrix.parametrize_curves
def test_digests_on_the_host(curve):
    check_cases(matrix.HOST, cases.get_cases(curve), as_messages=False)


@matrix.parametrize_pairs(*matrix.HOSTS)
def test_each_size_of_tables_under_the_sanitisers(target, curve):
    check_cases(target, cases.get_cases(curve))


@matrix.parametrize_pairs(*matrix.COPROCESSORS, every_curve=True)
@pytest.mark.parametrize("group", cases.GROUPS)
def test_cases_on_the_coprocessor(target, curve, group):
    """Every case on the fastest engine of each field. tests/rtl runs the engines on their own."""
    strides = dict.fromkeys(("balanced", "fast", "parallel", "p256-fast"), 1)
    strides |= {"small": 11, "p256-balanced": 11}
    stride = strides.get(target.name, 5 if group == "malformed" else 31)
    check_cases(target, cases.get_cases(curve, group)[::stride])


# One simulated verification in software takes seconds. The host runs the same C on every case.
@pytest.mark.parametrize(
    ("setup", "curve", "name"),
    [
        ("software", B283, "RFC 6979 test, sha256, corrupted"),
        ("software", B283, "greatest Qx, -, compressed"),
        matrix.mark_long("compact", B283, "RFC 6979 sample, sha512"),
        ("compact", B283, "x = r + 2n, greatest"),
        ("zbc", B283, "RFC 6979 test, sha256, corrupted"),
        ("zbc", B283, "x = r + 2n, greatest"),
        ("zbc", B283, "greatest Qx, -, compressed"),
        ("software", P256, "RFC 6979 test, sha256, corrupted"),
        ("software", P256, "u1*G = u2*Q"),
        ("software", P256, "x = r + n, greatest"),
        ("software", P256, "words 01111111 in Qx"),
        matrix.mark_long("software", P384, "greatest Qx, -, compressed"),
        ("software", P224, "the order of Qy is an odd multiple of 2^95, compressed"),
        ("software", BRAINPOOL_P256R1, "x = r + n, least"),
        ("compact", P256, "greatest Qx, -, compressed"),
    ],
    ids=matrix.get_test_id,
)
def test_a_sample_in_software_on_ibex(setup, curve, name):
    check_cases(SETUPS[setup], [cases.find_case(curve, name)])


@matrix.parametrize_pairs(*matrix.SOFTWARE)
def test_malformed_cases_in_software_on_ibex(target, curve):
    """These are quick, except for the square root of a compressed key on a prime curve."""
    selected = [
        case
        for case in cases.get_cases(curve, "malformed")
        if curve.is_binary or not case.well_formed or case.key[0] == 4
    ]
    check_cases(target, selected[:: 1 if curve in (B283, P256) else 3])
