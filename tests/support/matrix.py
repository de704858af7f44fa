"""The matrix of curves and targets that parametrises the tests."""

import pytest

from ibex_ecdsa.model.curves import CURVES
from ibex_ecdsa.simulation.setups import SETUPS, Host, Setup

HOST = Host("host")
# Under AddressSanitizer and UBSan, with each size of tables.
SANITISED = Host("sanitised")
SANITISED_COMPACT = Host("sanitised-compact")
HOSTS = (SANITISED, SANITISED_COMPACT)

SOFTWARE = tuple(setup for setup in SETUPS.values() if not setup.has_coprocessor)
COPROCESSORS = tuple(setup for setup in SETUPS.values() if setup.has_coprocessor)
WITH_PRIVATE_KEYS = tuple(setup for setup in COPROCESSORS if setup.has_private_keys)
# Only the harness with probes has this library.
FAST_GCC_16 = Setup("fast-gcc-16", "coprocessor-gcc-16", "fast")


def supports_curve(target, curve):
    return not isinstance(target, Setup) or curve.name in target.curves


def find_fastest_coprocessor(curve, *, private_keys=False):
    """A list of the one coprocessor that needs the fewest cycles, or of none without the curve."""
    names = ("fast", "p256-fast", "dual-field")
    candidates = WITH_PRIVATE_KEYS if private_keys else COPROCESSORS
    matches = [each for each in candidates if each.name in names and supports_curve(each, curve)]
    return sorted(matches, key=lambda setup: names.index(setup.name))[:1]


def list_pairs(*targets, fastest_coprocessor=False, every_curve=False):
    """Each (target, curve) that exists, and optionally each curve on its fastest coprocessor.

    `dual-field` simulates slowly, so without `every_curve` it gets only P-384, the one curve that
    uses the upper registers.
    """
    return [
        (target, curve)
        for curve in CURVES.values()
        for target in (*targets, *(find_fastest_coprocessor(curve) if fastest_coprocessor else ()))
        if supports_curve(target, curve)
        and (every_curve or target.name != "dual-field" or curve.name == "p384")
    ]


def get_test_id(value):
    return getattr(value, "name", None) or getattr(value, "__name__", None)


def parametrize_pairs(*targets, **options):
    """Gives a test its `target` and `curve` arguments from list_pairs."""
    pairs = list_pairs(*targets, **options)
    return pytest.mark.parametrize(("target", "curve"), pairs, ids=get_test_id)


def mark_long(*values):
    """Parameters that only `make test-long` runs."""
    return pytest.param(*values, marks=pytest.mark.long)


def parametrize_targets(*targets):
    return pytest.mark.parametrize("target", targets, ids=get_test_id)


parametrize_curves = pytest.mark.parametrize("curve", CURVES.values(), ids=get_test_id)
