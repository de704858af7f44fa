"""Attacks on verification, with inputs that are one fault away from being accepted."""

import hashlib
import struct
from dataclasses import replace
from functools import cache

from campaigns.glitch import victim
from campaigns.glitch.victim import Attack, ExitCode, Inputs, Outcome
from ibex_ecdsa.formats.boot_image import HEADERS, MAGIC, get_image_hash
from ibex_ecdsa.formats.private_key import read_private_key
from ibex_ecdsa.make import build_artifact
from ibex_ecdsa.model import ecdsa
from ibex_ecdsa.simulation.firmware import RAM, Firmware
from support import der
from support.private_calls import derive_point, derive_scalar

# The function of victim.c and the hash, for each variant.
CALLS = {
    "verify_digest": ("verify_digest", "sha256"),
    "verify_digest, wide": ("verify_digest", "sha512"),
    "verify_digest_der": ("verify_digest_der", "sha256"),
    "verify_message": ("verify_message", "sha256"),
    "verify_message_der": ("verify_message_der", "sha256"),
    "verify_background": ("verify_background", "sha256"),
    "verify_prepared": ("verify_prepared", "sha256"),
}
# e = 0: anyone can sign for a zero digest. The next two have a valid signature of another message,
# which the second has just verified. "another key" has just verified the same signature with the
# key that made it.
FORGERIES = ("e = 0", "another message", "after a valid run", "another key", "r = s = 0")
BOOT_FORGERIES = ("e = 0", "another message", "after a valid run", "r = s = 0")
# With the header, the first ends in a partial block, and the second is whole blocks.
BOOT_PROGRAM_SIZES = (208, 224)

SIGNED_MESSAGE = hashlib.sha256(b"message").digest()
FORGED_MESSAGE = SIGNED_MESSAGE[:-1] + bytes([SIGNED_MESSAGE[-1] ^ 1])


def set_byte(message, offset):
    return message[:offset] + b"\1" + message[offset + 1 :]


def pad_message(message):
    """The padding of SHA-256."""
    return message + b"\x80" + bytes(-(len(message) + 9) % 64) + (8 * len(message)).to_bytes(8)


# The signed and the forged message, for the hash unit in the pipeline. The signed one is zeros,
# which a hash reads after a skipped load, or from a wrong address. The driver has separate code
# for whole blocks, and for odd and even numbers of them.
HASH_FORGERIES = {
    **{
        f"byte {offset} of {size}": (bytes(size), set_byte(bytes(size), offset))
        for size in (32, 64, 99, 128, 188, 192)
        for offset in (*range(8, size, 64), size - 1)
    },
    "an appended byte": (bytes(64), bytes(65)),
    "an appended block": (bytes(64), bytes(128)),
    "text after the padding": (bytes(32), pad_message(bytes(32)) + b"text"),
    "all but a byte of the padding": (bytes(16), pad_message(bytes(16))[:-1]),
}


def classify(result):
    outcomes = {ExitCode.SUCCESS: Outcome.WRONG, ExitCode.ERROR: Outcome.CORRECT}
    return outcomes.get(result.exit_code, Outcome.CRASH)


@cache
def create_signature(curve, private_key, digest, forgery=None):
    if forgery == "r = s = 0":
        return bytes(2 * curve.scalar_size)
    signed_digest = bytes(32) if forgery == "e = 0" else digest
    return ecdsa.sign_digest(curve, private_key, signed_digest, derive_scalar(curve, "nonce"))


def encode_signature(curve, call, signature):
    return der.encode_signature(curve, signature) if call.endswith("_der") else signature


def build_inputs(curve, call, message, forgery=None, key_label="key"):
    """Unless `forgery` says otherwise, the signature is that of SIGNED_MESSAGE by "key"."""
    function, hash_name = CALLS[call]
    digest = hashlib.new(hash_name, SIGNED_MESSAGE).digest()
    signature = create_signature(curve, derive_scalar(curve, "key"), digest, forgery)
    return Inputs(
        key=derive_point(curve, derive_scalar(curve, key_label)),
        data=message if "message" in function else hashlib.new(hash_name, message).digest(),
        signature=encode_signature(curve, call, signature),
    )


def build_victim_attack(library, curve, call, inputs, earlier_inputs):
    memory = victim.build_memory(CALLS[call][0], inputs, earlier_inputs)
    return Attack(victim.load_victim(library, curve), curve, memory, classify, outputs_symbol=None)


def build_attack(library, curve, call, forgery):
    """With the forgery None, the signature is valid."""
    valid_inputs = build_inputs(curve, call, SIGNED_MESSAGE)
    if forgery == "another key":
        inputs = build_inputs(curve, call, SIGNED_MESSAGE, key_label="trusted key")
    else:
        inputs = build_inputs(curve, call, FORGED_MESSAGE, forgery) if forgery else valid_inputs
    earlier_inputs = valid_inputs if forgery in {"after a valid run", "another key"} else None
    return build_victim_attack(library, curve, call, inputs, earlier_inputs)


def build_hash_attack(library, curve, call, forgery):
    signed_message, forged_message = HASH_FORGERIES[forgery]
    digest = hashlib.sha256(signed_message).digest()
    signature = create_signature(curve, derive_scalar(curve, "key"), digest)
    valid_inputs = build_inputs(curve, call, signed_message)._replace(
        signature=encode_signature(curve, call, signature)
    )
    inputs = valid_inputs._replace(data=forged_message)
    return build_victim_attack(library, curve, call, inputs, valid_inputs)


def encode_halting_program(exit_code, size):
    """The exit code is one data word among zeros, so a hash that misses that word reads it as 0.

    auipc t2, 0; lw t1, 128(t2); ori t1, t1, 1; lui t0, 0x20; sw t1, 8(t0); j .
    """
    code = struct.pack("<6I", 0x397, 0x0803A303, 0x00136313, 0x000202B7, 0x0062A423, 0x6F)
    return (code.ljust(128, b"\0") + struct.pack("<I", 2 * exit_code)).ljust(size, b"\0")


def get_boot_target(curve):
    return f"examples/{curve.name}/secure_boot-coprocessor.elf"


def build_boot_attack(curve, forgery, run_to_end, program_size=BOOT_PROGRAM_SIZES[0]):
    """Attacks the secure-boot example, with an image whose program exits with ExitCode.SUCCESS.

    After a valid run, it starts again with the RAM that `run_to_end(attack)` returns.
    """
    firmware = Firmware(build_artifact(get_boot_target(curve)))
    key = read_private_key(build_artifact(f"examples/{curve.name}/secure_boot/key.pem"))
    address = firmware.find_symbol("application_ram").address
    digest = hashlib.new(get_image_hash(curve))
    signed_program = encode_halting_program(0, program_size)
    header = HEADERS[2].pack(
        MAGIC, 2, len(signed_program), address, address, 2, curve.identifier, digest.digest_size
    )
    digest.update(header + signed_program)

    def build_flash(exit_code, kind):
        signature = create_signature(curve, key.scalar, digest.digest(), kind)
        image = header + encode_halting_program(exit_code, program_size) + signature
        return {"flash": image, "flash_size": struct.pack("<I", len(image))}

    memory = build_flash(ExitCode.SUCCESS, forgery)
    attack = Attack(firmware, curve, memory, classify, "image_boot", "printf", None)
    if forgery != "after a valid run":
        return attack
    exit_code, ram = run_to_end(replace(attack, memory=build_flash(0, None)))
    assert exit_code == 0
    start = firmware.find_symbol("__bss_end").address
    return replace(attack, memory={start: ram[start - RAM.start :]} | memory)
