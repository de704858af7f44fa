"""After any hash call, the stack holds nothing that depends on the input."""

import hashlib
import hmac
from random import Random

import pytest
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from ibex_ecdsa.simulation.calls import HASHES, Call, Context, Output, Secret
from ibex_ecdsa.simulation.setups import OBI_SETUPS, SETUPS
from support import matrix, openssl, probes
from support.expectations import Expectation, check_calls
from support.residue import (
    COMPILER_VARIANTS,
    WITHOUT_DATA_CACHE,
    assert_indistinguishable,
    collect_host_stacks,
    observe_run,
)

from .expected_hashes import expect_stream


def list_sequences(hash_name, seed):
    """Calls by name, on inputs from `seed`. Only the last call of each is examined, since a later
    call would overwrite what it left."""
    random, block_size = Random(seed), hashlib.new(hash_name).block_size
    short, long = random.randbytes(32), random.randbytes(2 * block_size + 5)
    sequences = {
        "update within the buffer": expect_stream(hash_name, short)[:-1],
        "update with whole blocks": expect_stream(hash_name, long)[:-1],
        "update that completes a block": expect_stream(hash_name, short, long[:block_size])[:-1],
        "final": expect_stream(hash_name, short),
        "final with two blocks of padding": expect_stream(hash_name, long[: block_size - 1]),
    }
    sequences["misaligned"] = [
        each.with_options(misalignment=1) for each in expect_stream(hash_name, long)
    ]
    for name, key in (("hmac", short), ("hmac with a long key", long)):
        mac = hmac.digest(key, short, hash_name)
        call = Call("hmac", (hash_name, Secret(key), Secret(short), Output(len(mac))))
        sequences[name] = [Expectation(call, outputs=(mac,))]
    sequences["hmac_init"] = [Expectation(Call("hmac_init", (Context(), hash_name, Secret(long))))]
    derived = HKDF(openssl.get_hash(hash_name), 70, b"salt", b"info").derive(short)
    call = Call("hkdf", (hash_name, b"salt", Secret(short), b"info", Output(len(derived))))
    return sequences | {"hkdf": [Expectation(call, outputs=(derived,))]}


@matrix.parametrize_targets(*COMPILER_VARIANTS, WITHOUT_DATA_CACHE)
@pytest.mark.parametrize("hash_name", HASHES)
def test_on_the_host(target, hash_name):
    variants = [list_sequences(hash_name, seed) for seed in range(3)]
    stack_counts = {
        name: len(collect_host_stacks(target, [each[name] for each in variants]))
        for name in variants[0]
    }
    assert stack_counts == dict.fromkeys(stack_counts, 1)


@pytest.mark.parametrize(
    "setup",
    [
        *matrix.SOFTWARE,
        *(SETUPS[name] for name in ("small", "balanced", "dual-field")),
        OBI_SETUPS["dual-field"],
        matrix.FAST_GCC_16,
    ],
    ids=matrix.get_test_id,
)
@pytest.mark.parametrize("hash_name", ["sha256", "sha384"])
def test_on_ibex(setup, hash_name):
    """An open context holds its input, and the registers may too. A closed one leaves nothing."""
    variants = [list_sequences(hash_name, seed) for seed in range(2)]
    for name in variants[0]:
        is_open = name.startswith(("update", "hmac_init"))
        excluded = ("harness_context_0", "harness_registers") if is_open else ()
        assert_indistinguishable(observe_run(setup, each[name], excluded) for each in variants)


@matrix.parametrize_targets(*COMPILER_VARIANTS)
def test_valgrind_finds_no_branch_or_address_that_depends_on_a_key(target):
    sequences = [list_sequences(hash_name, 0) for hash_name in HASHES]
    expectations = [each[name][0] for each in sequences for name in ("hmac", "hkdf")]
    check_calls(target._replace(under_valgrind=True), expectations, directory=probes.DIRECTORY)
