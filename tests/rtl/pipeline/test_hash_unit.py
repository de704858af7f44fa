"""The hash unit's registers against hashlib, in both of its modes."""

import hashlib
from math import isqrt
from random import Random
from typing import NamedTuple

import pytest

from rtl.pipeline.script import collect_reads, load_words, poll_status, read_register, write_command
from rtl.register_map import PROFILES, encode_command, get_indices

(HASH_STATUS,) = get_indices("read", "hash_status")
SHA512_PROFILES = [name for name, settings in PROFILES.items() if settings.get("sha512")]


class Mode(NamedTuple):
    name: str
    word_bits: int
    block_register: str
    state_register: str
    command_bits: tuple[str, ...]

    def load_number(self, value, word_count):
        indices = get_indices("load", self.block_register)[:word_count]
        return load_words({index: value >> 32 * i & 0xFFFFFFFF for i, index in enumerate(indices)})

    def start_hash(self):
        """Sets the initial value of FIPS 180-4, 5.3: from the square roots of the first primes."""
        state = 0
        for prime in (2, 3, 5, 7, 11, 13, 17, 19):
            fraction = isqrt(prime << 2 * self.word_bits) % (1 << self.word_bits)
            state = state << self.word_bits | fraction
        command = encode_command("hash_set_state", *self.command_bits)
        return self.load_number(state, self.word_bits // 4) + write_command(command)

    def compress_block(self, block, command_bits=("hash_check_loads",), skipped_count=0):
        loads = self.load_number(int.from_bytes(block), len(block) // 4 - skipped_count)
        return loads + write_command(encode_command("hash_compress", *command_bits))

    def read_state(self):
        indices = get_indices("read", self.state_register)
        return [step for index in reversed(indices) for step in read_register(index)]

    def hash_message(self, message):
        """Returns the steps that hash the message, and the values that they should read."""
        block_size, length_size = 2 * self.word_bits, self.word_bits // 4
        padding = b"\x80" + bytes(-(len(message) + 1 + length_size) % block_size)
        padded = message + padding + (8 * len(message)).to_bytes(length_size)
        steps, expected = self.start_hash(), []
        for offset in range(0, len(padded), block_size):
            steps += self.compress_block(padded[offset : offset + block_size])
            steps += poll_status(HASH_STATUS)
            expected.append(0)
        digest = hashlib.new(self.name, message).digest()
        expected += [int.from_bytes(digest[i : i + 4]) for i in range(0, len(digest), 4)]
        return steps + self.read_state(), expected


SHA256 = Mode("sha256", 32, "hash_block", "hash_state", ())
SHA512 = Mode("sha512", 64, "sha512_block", "sha512_state", ("hash_sha512",))


@pytest.mark.parametrize(
    ("profile", "modes"),
    [("balanced", [SHA256]), *((name, [SHA512, SHA256, SHA512]) for name in SHA512_PROFILES)],
)
def test_each_mode_hashes_after_the_other_was_abandoned(profile, modes):
    steps, expected = [], []
    for seed, mode in enumerate(modes):
        mode_steps, mode_expected = mode.hash_message(Random(seed).randbytes(250))
        steps += mode_steps + mode.compress_block(bytes(2 * mode.word_bits))
        expected += mode_expected
    assert collect_reads(profile, steps) == expected


@pytest.mark.parametrize("profile", SHA512_PROFILES)
def test_release_wipes_both_modes(profile):
    sha256_steps, sha256_expected = SHA256.hash_message(b"secret")
    sha512_steps, sha512_expected = SHA512.hash_message(b"secret")
    release = write_command(encode_command("hash_release"))
    states = SHA256.read_state() + SHA512.read_state()
    # hash_set_state would copy anything that is left in the block register.
    expose_block = write_command(encode_command("hash_set_state", "hash_sha512"))
    reads = collect_reads(
        profile, sha256_steps, sha512_steps, release, states, expose_block, states
    )
    assert reads == sha256_expected + sha512_expected + [0] * 2 * len(states)


@pytest.mark.parametrize(
    ("profile", "mode"), [("balanced", SHA256), *((name, SHA512) for name in SHA512_PROFILES)]
)
def test_skipped_load_hides_the_state_until_the_next_hash(profile, mode):
    block = bytes(2 * mode.word_bits)
    wait = poll_status(HASH_STATUS)

    def hash_two_blocks(**options):
        first, second = mode.compress_block(block, **options), mode.compress_block(block)
        return mode.start_hash() + first + wait + second + wait + mode.read_state()

    next_steps, next_expected = mode.hash_message(b"next")
    reads = collect_reads(profile, hash_two_blocks(skipped_count=1), next_steps)
    assert reads == [0] * (2 + mode.word_bits // 4) + next_expected

    # Without hash_check_loads, a word that is not loaded keeps its value, which is 0 here.
    unchecked = collect_reads(profile, hash_two_blocks(skipped_count=1, command_bits=()))
    assert unchecked == collect_reads(profile, hash_two_blocks())
    assert any(unchecked)
