"""The golden model and OpenSSL both agree with every shared case."""

from collections import Counter

import pytest

from ibex_ecdsa.model import ecdsa
from ibex_ecdsa.model.curves import BRAINPOOL_P256R1
from ibex_ecdsa.model.ecdsa import Code
from support import cases, openssl
from support.matrix import mark_long, parametrize_curves

NIST_AND_RFC6979_COUNTS = {
    "NIST 186-2 SigVer": 15,
    "NIST 186-2 SigGen": 15,
    "NIST 186-2 PKV": 12,
    "NIST 186-3 SigVer": 75,
    "NIST 186-3 SigGen": 75,
    "NIST 186-3 PKV": 12,
    "RFC 6979 sample,": 10,
    "RFC 6979 test,": 10,
}


@parametrize_curves
@pytest.mark.parametrize("stride", [5, mark_long(1)])
def test_model_returns_the_expected_code(curve, stride):
    mismatches = {
        case.name: code
        for case in cases.get_cases(curve)[::stride]
        if (code := ecdsa.verify_digest(curve, case.key, case.digest, case.signature))
        != case.expected
    }
    assert mismatches == {}


@parametrize_curves
def test_openssl_accepts_exactly_the_valid_cases(curve):
    mismatches = [
        case.name
        for case in cases.get_cases(curve)
        if case.well_formed
        and openssl.verify_digest(curve, case.key, case.digest, case.signature)
        != (case.expected == Code.VALID)
    ]
    assert mismatches == []


@parametrize_curves
def test_every_published_case_is_parsed(curve):
    counts = Counter(
        " ".join(case.name.split()[:3]) for case in cases.get_cases(curve, "published")
    )
    assert counts == ({"RFC 7027 key": 2} if curve == BRAINPOOL_P256R1 else NIST_AND_RFC6979_COUNTS)


@parametrize_curves
def test_case_names_are_unique(curve):
    counts = Counter(case.name for case in cases.get_cases(curve))
    assert [name for name, count in counts.items() if count > 1] == []
