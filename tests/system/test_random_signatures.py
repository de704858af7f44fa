"""The paper's system test: new signatures, valid and corrupted, get the model's verdicts.

Each run takes a new seed and prints it. SEED=N in the environment, or given to make, replays one.
"""

import os
import sys
from random import Random

import pytest

from ibex_ecdsa import samples
from ibex_ecdsa.model import ecdsa
from ibex_ecdsa.model.curves import B283, P256
from ibex_ecdsa.model.ecdsa import Code
from ibex_ecdsa.simulation import harness
from ibex_ecdsa.simulation.calls import Call
from ibex_ecdsa.simulation.setups import SETUPS
from support import matrix
from support.cases.builders import flip_random_bit

PAIR_COUNTS = {"zbc": 2, "small": 6, "balanced": 12, "fast": 12, "parallel": 12, "p256-fast": 6}


def generate_call_pair(curve, random):
    sample = samples.generate_sample(curve, random, random.randbytes(random.randrange(1, 300)))
    valid = [random.choice([sample.key, sample.compressed_key]), sample.message, sample.signature]
    corrupted, index = valid.copy(), random.randrange(3)
    corrupted[index] = flip_random_bit(random, valid[index])
    for operands in (valid, corrupted):
        yield Call("verify_message", (curve, *operands), misalignment=random.randrange(4))


@pytest.mark.parametrize(
    ("setup", "curve"),
    [
        *matrix.list_pairs(*matrix.COPROCESSORS),
        *((SETUPS[name], B283) for name in ("software", "zbc")),
        matrix.mark_long(SETUPS["compact"], B283),
        (SETUPS["software"], P256),
    ],
    ids=matrix.get_test_id,
)
def test_random_signatures(setup, curve, capsys):
    seed = int(os.environ.get("SEED") or samples.generate_seed())
    test = f"random_signatures[{setup.name}-{curve.name}]"
    replay = f"make test TESTS='tests/system -k {test}' SEED={seed}"
    with capsys.disabled():
        print(f"\nto replay: {replay}", file=sys.stderr)
    random, pair_count = Random(seed), PAIR_COUNTS.get(setup.name, 1)
    calls = [call for _ in range(pair_count) for call in generate_call_pair(curve, random)]
    random.shuffle(calls)

    expected = [ecdsa.verify_message(*call.arguments) for call in calls]
    assert expected.count(Code.VALID) == pair_count
    assert [each.code for each in harness.run(setup, calls, seed=seed)] == expected, replay
