"""Samples of `make glitches`, its positive controls, and a check of its emulator on the RTL."""

from dataclasses import replace
from random import Random

import pytest

from campaigns.glitch import engines, forgeries, private_keys, slot_updates
from campaigns.glitch.engines import Skip
from campaigns.glitch.sampling import Sampling, choose_skips, is_library_code, run_attack
from campaigns.glitch.victim import FILL_BYTE, ExitCode, Outcome, Result
from ibex_ecdsa.model.curves import B283, P224, P256
from support.matrix import mark_long

PRIVATE_CALLS = ("sign_digest", "generate_key", "ecdh")


def assert_no_wrong_result(attack, sampling):
    counts, wrong_skips = run_attack(attack, sampling)
    assert wrong_skips == []
    assert counts.total() > 50


def assert_no_wrong_result_in_functions(attack, *name_prefixes):
    with engines.start_emulator(attack) as emulator:
        results = emulator.run_skips(
            skip
            for skip in choose_skips(attack.firmware, emulator.instructions, Sampling(), seed=0)
            if attack.firmware.find_function(skip.address).name.startswith(name_prefixes)
        )
    assert len(results) > 20
    assert [skip for skip, each in results.items() if attack.classify(each) == Outcome.WRONG] == []


@pytest.mark.parametrize("forgery", ["e = 0", "after a valid run", "another key"])
@pytest.mark.parametrize("curve", [B283, P256], ids=lambda curve: curve.name)
def test_no_skip_in_the_driver_lets_a_forgery_pass(curve, forgery):
    attack = forgeries.build_attack("coprocessor", curve, "verify_digest", forgery)
    assert_no_wrong_result(attack, Sampling(every_execution=True))


@pytest.mark.parametrize("forgery", ["byte 72 of 99", "byte 8 of 128", "text after the padding"])
def test_no_skip_hides_a_change_from_the_hash_unit(forgery):
    attack = forgeries.build_hash_attack("coprocessor", P256, "verify_message", forgery)
    assert_no_wrong_result(attack, Sampling(every_execution=True))


def test_skip_hides_a_modified_word_from_a_hash_unit_on_a_bus():
    """The positive control of the test above, and a limit that docs/security.md states."""
    attack = forgeries.build_hash_attack("coprocessor-ahb", P256, "verify_message", "byte 8 of 99")
    assert run_attack(attack, Sampling(every_execution=True)).wrong_skips != []


@pytest.mark.parametrize("forgery", ["e = 0", "another message", "after a valid run"])
def test_no_skip_boots_a_forged_image(forgery):
    attack = forgeries.build_boot_attack(B283, forgery, engines.run_to_end)
    assert_no_wrong_result(attack, Sampling(every_execution=True))


@pytest.mark.parametrize("call", ["verify_digest", "verify_prepared"])
@pytest.mark.parametrize("curve", [B283, P256], ids=lambda curve: curve.name)
def test_no_skip_in_software_lets_a_forgery_pass(curve, call):
    attack = forgeries.build_attack("software", curve, call, "after a valid run")
    assert_no_wrong_result(attack, Sampling(0.15, 0))


@pytest.mark.parametrize("call", private_keys.CALLS | private_keys.SLOT_CALLS)
def test_no_skip_in_the_driver_releases_a_wrong_output(call):
    attack = private_keys.build_attack("coprocessor", P256, call)
    assert_no_wrong_result(attack, Sampling(1, 0.1))


def test_no_skip_selects_an_earlier_message_for_a_der_signature():
    attack = forgeries.build_attack(
        "software-gcc-16", P256, "verify_message_der", "after a valid run"
    )
    assert_no_wrong_result_in_functions(attack, "ecdsa_p256_software_verify_message_der")


@pytest.mark.long
def test_no_skip_returns_into_an_earlier_verification():
    attack = forgeries.build_attack("compact-gcc-16", B283, "verify_message_der", "another key")
    assert_no_wrong_result_in_functions(attack, "declassify_nonzero", "ecdsa_are_numbers_equal")


def test_no_skip_reads_a_digest_of_zero_twice():
    attack = forgeries.build_attack("zbc", B283, "verify_prepared", "e = 0")
    assert_no_wrong_result_in_functions(attack, "set_digest")


def test_no_skip_selects_a_key_that_the_caller_holds_in_a_register():
    attack = forgeries.build_attack("software-gcc-16", P256, "verify_digest", "another key")
    assert_no_wrong_result_in_functions(attack, "backend_start_job", "point_decode_var")


def test_no_skip_changes_the_cofactor_of_ecdh_on_a_slot():
    attack = private_keys.build_attack("coprocessor", B283, "ecdh_cofactor_with_slot")
    assert_no_wrong_result(attack, Sampling(every_execution=True))


def test_no_skip_in_a_nonce_from_the_cpu_releases_a_wrong_output():
    attack = private_keys.build_attack("coprocessor", P256, "sign_digest", has_slots=False)
    assert_no_wrong_result(attack, Sampling(1, 0.1))


@pytest.mark.parametrize("call", slot_updates.CALLS)
def test_no_skip_makes_another_change_to_a_slot(call):
    assert_no_wrong_result(slot_updates.build_attack("coprocessor", P256, call), Sampling(1, 0.1))


@pytest.mark.parametrize("call", PRIVATE_CALLS)
@pytest.mark.parametrize("curve", [B283, P256], ids=lambda curve: curve.name)
def test_no_skip_in_software_releases_a_wrong_output(curve, call):
    assert_no_wrong_result(private_keys.build_attack("software", curve, call), Sampling(0.1, 0.005))


@pytest.mark.parametrize("call", PRIVATE_CALLS)
@pytest.mark.parametrize(
    ("library", "sampling"),
    [("software-gcc-16", Sampling(0.1, 0.005)), ("coprocessor-gcc-16", Sampling(1, 0.1))],
)
def test_no_skip_in_the_code_of_gcc_16_releases_a_wrong_output(library, sampling, call):
    assert_no_wrong_result(private_keys.build_attack(library, P256, call), sampling)


@pytest.mark.parametrize("call", ["verify_digest", "verify_message"])
@pytest.mark.parametrize("forgery", ["e = 0", "after a valid run", "another key"])
@pytest.mark.parametrize("curve", [B283, P256], ids=lambda curve: curve.name)
def test_no_skip_in_the_driver_of_gcc_16_lets_a_forgery_pass(curve, forgery, call):
    attack = forgeries.build_attack("coprocessor-gcc-16", curve, call, forgery)
    assert_no_wrong_result(attack, Sampling(every_execution=True))


@pytest.mark.parametrize(
    ("library", "curve", "call", "functions"),
    [
        # An inner function returns through an outer frame.
        ("software", P256, "sign_digest", "backend_sign"),
        ("software", B283, "sign_message_der, entropy", "convert_message"),
        mark_long("coprocessor", P224, "sign_message_der_with_slot, entropy", "convert_message"),
        # A callee shifts the frame that holds the result.
        ("coprocessor-gcc-16", P256, "ecdh", "backend_multiply_point"),
        # A register's old value is the destination, or the end, of a copy.
        ("coprocessor-gcc-16", P256, "sign_digest_der", "write_message encode_scalar"),
        # A register that the caller set to the output's address receives a secret.
        ("compact", B283, "public_key", "ecdsa_b283_finish_comb"),
        ("compact", P256, "ecdh", "tracked_export"),
        # A register's old value is the address of -y, of the key, or of a buffer.
        ("compact", P256, "public_key", "tracked_look_up"),
        ("compact", P256, "ecdh", "ecdsa_p256_software_ecdh point_decode_var"),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_every_skip_in_functions_that_depend_on_a_countermeasure(library, curve, call, functions):
    has_slots = call in private_keys.SLOT_CALLS
    attack = private_keys.build_attack(library, curve, call, has_slots=has_slots)
    assert_no_wrong_result_in_functions(attack, *functions.split())


@pytest.mark.parametrize("call", PRIVATE_CALLS)
@pytest.mark.parametrize("library", ["zbc", "coprocessor-ahb"])
def test_unprotected_code_releases_wrong_outputs(library, call):
    attack = private_keys.build_attack(library, B283, call, has_slots=False)
    assert run_attack(private_keys.remove_checks(attack), Sampling(0.2, 0.03)).wrong_skips != []


def test_one_comparison_of_the_code_is_one_skip_from_a_forgery():
    attack = forgeries.build_attack("coprocessor", B283, "verify_digest", "another message")
    attack = replace(attack, end_symbol="sim_halt")
    with engines.start_emulator(attack) as emulator:
        skips = [
            Skip(steps[0], address)
            for address, _, steps in emulator.instructions
            if attack.firmware.find_function(address).name == "user_end_attack"
        ]
        assert Outcome.WRONG in map(attack.classify, emulator.run_skips(skips).values())


def test_oracle_accepts_only_harmless_garbling():
    attack = private_keys.build_attack("coprocessor", P256, "public_key")
    with engines.start_emulator(attack) as emulator:
        correct = emulator.undisturbed_result.outputs
    private_key = private_keys.build_inputs(P256, "attacked").private_key
    garbled = correct[:4] + correct[:4] + correct[8:]
    untouched = bytes([FILL_BYTE]) * len(correct)

    def classify(exit_code, outputs, *, is_in_final_copy):
        return attack.classify(Result(exit_code, outputs, is_in_final_copy))

    assert classify(ExitCode.SUCCESS, garbled, is_in_final_copy=True) == Outcome.GARBLED
    assert classify(ExitCode.SUCCESS, garbled, is_in_final_copy=False) == Outcome.WRONG
    assert classify(ExitCode.SUCCESS, untouched, is_in_final_copy=False) == Outcome.WRONG
    assert classify(ExitCode.ERROR, untouched, is_in_final_copy=False) == Outcome.ERROR
    for exit_code in ExitCode:
        leaked = private_key[4:8] + correct[4:]
        assert classify(exit_code, leaked, is_in_final_copy=True) == Outcome.WRONG


def test_emulator_agrees_with_the_rtl():
    """The same skips leave a valid signature accepted on both.

    Loops are left out. On the RTL, the breakpoint's handler outlasts any wait that it skips.
    """
    attack = forgeries.build_attack("coprocessor", B283, "verify_message", None)
    with engines.start_emulator(attack) as emulator:
        skips = [
            Skip(steps[0], address)
            for address, execution_count, steps in emulator.instructions
            if execution_count == 1 and is_library_code(attack.firmware, address)
        ]
        results = emulator.run_skips(Random(1).sample(skips, 40))
    # The simulated system's constants are in RAM, so there a store to them does not trap.
    results = {
        skip: each for skip, each in results.items() if each.exit_code != engines.READ_ONLY_STORE
    }
    assert len(results) >= 35
    expected = {skip: result.exit_code == ExitCode.SUCCESS for skip, result in results.items()}
    actual = {
        skip: engines.run_on_rtl(attack, "fast", skip.address) == ExitCode.SUCCESS
        for skip in results
    }
    assert actual == expected
    assert set(expected.values()) == {False, True}
