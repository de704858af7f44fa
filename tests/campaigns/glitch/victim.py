"""The firmware under attack: the inputs and outputs of victim.c, and the attack's description."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache
from typing import NamedTuple

from ibex_ecdsa.make import build_artifact
from ibex_ecdsa.model.curves import Curve
from ibex_ecdsa.simulation.firmware import RAM, Firmware

BUFFER_SIZE = 192
FILL_BYTE = 0xEE
UNTOUCHED_OUTPUTS = bytes([FILL_BYTE]) * (2 * BUFFER_SIZE + 4)
FUNCTIONS = (
    "verify_digest",
    "verify_digest_der",
    "verify_message",
    "verify_message_der",
    "verify_background",
    "verify_prepared",
    "sign_digest",
    "sign_message",
    "sign_digest_der",
    "sign_message_der",
    "generate_key",
    "public_key",
    "ecdh",
    "ecdh_cofactor",
    "sign_digest_in_background",
    "ecdh_in_background",
    "ecdh_cofactor_in_background",
    "sign_digest_with_slot",
    "sign_message_der_with_slot",
    "public_key_with_slot",
    "ecdh_with_slot",
    "ecdh_cofactor_with_slot",
    "import_slot_key",
    "generate_slot_key",
    "erase_slot",
    "restrict_slot",
    "open_slot",
    "lock_slot",
    "disable_slot",
)


class ExitCode(IntEnum):
    ERROR = 1
    SUCCESS = 42


class Outcome(StrEnum):
    CORRECT = "correct"  # the result of the undisturbed run
    ERROR = "error"  # an error code instead of that result, and no wrong output
    CRASH = "crash"  # a trap or a hang
    GARBLED = "garbled"  # the final copy is damaged, and exposes nothing else
    WRONG = "wrong"  # a forgery passed, or a wrong output was released


class Inputs(NamedTuple):
    private_key: bytes = b""
    key: bytes = b""
    data: bytes = b""
    signature: bytes = b""
    entropy: bytes = b""

    def encode(self):
        return b"".join(struct.pack(f"<I{BUFFER_SIZE}s", len(each), each) for each in self)


class Result(NamedTuple):
    exit_code: int
    outputs: bytes
    is_in_final_copy: bool = False  # whether the skip was near or after the first write of outputs


@dataclass(frozen=True)
class Attack:
    firmware: Firmware
    curve: Curve
    memory: dict[str | int, bytes]  # by symbol or address
    classify: Callable[[Result], Outcome]
    begin_symbol: str = "user_begin_attack"
    end_symbol: str = "user_end_attack"
    outputs_symbol: str | None = "outputs"
    has_slots: bool = True  # without them the driver derives nonces, and compares results, itself

    def build_ram_image(self):
        """Unloaded RAM is zero, the most dangerous value of an uninitialized variable."""
        image = bytearray(len(RAM))
        patches = [
            (key if isinstance(key, int) else self.firmware.find_symbol(key).address, data)
            for key, data in self.memory.items()
        ]
        for address, data in self.firmware.segments + patches:
            image[address - RAM.start : address - RAM.start + len(data)] = data
        return image


def get_victim_target(library, curve):
    return f"tests/campaigns/glitch/{library}/{curve.c_name}.elf"


@cache
def load_victim(library, curve):
    return Firmware(build_artifact(get_victim_target(library, curve)))


def build_memory(function, inputs, earlier_inputs=None):
    return {
        "function": struct.pack("<I", FUNCTIONS.index(function)),
        "has_earlier_call": struct.pack("<I", earlier_inputs is not None),
        "earlier_inputs": (earlier_inputs or Inputs()).encode(),
        "inputs": inputs.encode(),
        "outputs": UNTOUCHED_OUTPUTS,
    }
