"""Single faults in the sources, each with the tests that must detect it."""

from typing import NamedTuple


class Suite(NamedTuple):
    prerequisite: str  # a make target under the build directory
    test_paths: str
    keyword_filter: str  # for pytest -k


class Mutant(NamedTuple):
    suite: Suite
    path: str
    old_text: str  # must occur exactly once in the file
    new_text: str


ENGINE_TEST = "tests/rtl/microcode/test_engine_model.py"
ENGINE = Suite("unit/small/simulator", ENGINE_TEST, "small")
PRIVATE_ENGINE = Suite("unit/balanced/simulator", ENGINE_TEST, "balanced")
PRIME_ENGINE = Suite(
    "unit/p256-fast/simulator",
    "tests/rtl/prime/test_engine_model.py tests/rtl/prime/test_results.py",
    "(every_word and p256-fast) or extreme_scalars",
)
PRIME_MULTIPLIER = Suite(
    "tests/rtl/prime/p256-small/multiplier_bench", "tests/rtl/prime/test_multiplier.py", "small"
)
PRIME_PROGRAM = Suite(
    "rtl/p256-fast/ecdsa_prime_uop_pkg.sv", "tests/rtl/prime/test_program.py", "every_path"
)
CURVE_SWITCHING = Suite(
    "unit/dual-field/simulator", "tests/rtl/prime/test_curve_switching.py", "wipes"
)
CONTROL_PROOFS = Suite(
    "tests/rtl/formal/small.f", "tests/rtl/formal/test_control.py", "always and small"
)
PROGRAM_PROOFS = Suite(
    "tests/rtl/formal/small.f", "tests/rtl/formal/test_program.py", "every_stage"
)
VERIFICATION = Suite(
    "harness/host.elf", "tests/system/test_known_answers.py", "digests_on_the_host and b283"
)
PARSING = Suite(
    "harness/sanitised.elf",
    "tests/library/api/test_der_signatures.py tests/library/api/test_keys.py",
    "each_rule and sanitised",
)
KEY_GENERATION = Suite(
    "harness/sanitised.elf", "tests/library/signing/test_errors.py", "source and sanitised"
)

KEY_MICROCODE = "hw/microcode/binary/b283_key.uc"
VERIFY_MICROCODE = "hw/microcode/binary/b283_verify.uc"
PRIVATE_MICROCODE = "hw/microcode/binary/b283_private.uc"
SIGN_MICROCODE = "hw/microcode/binary/b283_sign.uc"
PRIME_VERIFY = "hw/microcode/prime/verify.uc"
PRIME_PRIVATE = "hw/microcode/prime/private.uc"
CONTROL = "hw/rtl/common/ecdsa_control.sv"
SCALAR_CHECK = "hw/rtl/binary/ecdsa_b283_scalar_check.sv"
B283_DECODE = "sw/src/backend/software/binary/b283_decode.c"
RANDOM_CANDIDATE = "sw/src/protocol/random_candidate.c"

MUTANTS = {
    "microcode: no subgroup check": Mutant(
        ENGINE, KEY_MICROCODE, "if !trace_X goto bad_key", "nop"
    ),
    "microcode: no curve check": Mutant(ENGINE, KEY_MICROCODE, "if !zero_A goto bad_key", "nop"),
    "microcode: excess key bits are accepted": Mutant(
        ENGINE, KEY_MICROCODE, "if !key_fits goto bad_key", "nop"
    ),
    "microcode: y_bit is inverted": Mutant(ENGINE, KEY_MICROCODE, "if !y_bit", "if y_bit"),
    "microcode: no range check": Mutant(
        ENGINE, VERIFY_MICROCODE, "if !signature_in_range", "if zero_Z"
    ),
    "microcode: infinity is compared with r": Mutant(
        PROGRAM_PROOFS, VERIFY_MICROCODE, "if zero_Z goto mismatch", "nop"
    ),
    "microcode: no check of the ladder's digits": Mutant(
        PRIVATE_ENGINE, PRIVATE_MICROCODE, "if !ladder_complete goto check_failed", "nop"
    ),
    "microcode: no check of the comb's digits": Mutant(
        PRIVATE_ENGINE, SIGN_MICROCODE, "if !comb_complete goto check_failed", "nop"
    ),
    "microcode: x = 0 is released": Mutant(
        PRIVATE_ENGINE, PRIVATE_MICROCODE, "if !trace_X goto check_failed", "nop"
    ),
    "microcode: y is not checked": Mutant(
        PRIVATE_ENGINE, PRIVATE_MICROCODE, "if zero_A goto done", "goto done"
    ),
    "RTL: n is in range": Mutant(ENGINE, SCALAR_CHECK, "{word, 1'b0} < {", "{word, 1'b0} <= {"),
    "RTL: 0 is in range": Mutant(ENGINE, SCALAR_CHECK, "lower.nonzero || word != '0", "1'b1"),
    "RTL: r always equals s": Mutant(PRIVATE_ENGINE, SCALAR_CHECK, " && r_word_i == s_word_i", ""),
    "RTL: a candidate can overflow": Mutant(
        ENGINE, "hw/rtl/binary/ecdsa_b283_engine.sv", "!g[FieldBits]", "!g[FieldBits+1]"
    ),
    "RTL: excess bits of qy are accepted": Mutant(
        ENGINE, CONTROL, " && (options.compressed || qy_fits)", ""
    ),
    "RTL: r can be stale": Mutant(CONTROL_PROOFS, CONTROL, "err_r_words || ", ""),
    "RTL: e stays valid after sync": Mutant(CONTROL_PROOFS, CONTROL, "word_valid_d.e = '0;", ""),
    "RTL: a load keeps the verdict": Mutant(CONTROL_PROOFS, CONTROL, "verdict_q == Valid || ", ""),
    "RTL: reset keeps the verdict": Mutant(CONTROL_PROOFS, CONTROL, "verdict_d    = None;", ""),
    "prime microcode: no curve check": Mutant(
        PRIME_PROGRAM, PRIME_VERIFY, "if !T1_zero_mod_p goto bad_key", "nop"
    ),
    "prime microcode: x is not range-checked": Mutant(
        PRIME_PROGRAM, PRIME_VERIFY, "| if !T0_above_T1 goto bad_key", ""
    ),
    "prime microcode: 0 is in range": Mutant(
        PRIME_PROGRAM, PRIME_VERIFY, "if T1_zero goto bad_signature", "nop"
    ),
    "prime microcode: r + n may exceed p": Mutant(
        PRIME_PROGRAM, PRIME_VERIFY, "if !T0_above_T1 goto mismatch", "nop"
    ),
    "prime microcode: infinity is compared with r": Mutant(
        PRIME_PROGRAM, PRIME_VERIFY, "if T1_zero_mod_p goto mismatch", "nop"
    ),
    "prime microcode: the result is not checked": Mutant(
        PRIME_PROGRAM, PRIME_PRIVATE, "if !T1_zero_mod_p goto check_failed", "nop"
    ),
    "prime microcode: the scalar is not checked": Mutant(
        PRIME_PROGRAM, PRIME_PRIVATE, "| if !T1_zero goto check_failed", ""
    ),
    "prime microcode: the comb's scalar is not checked": Mutant(
        PRIME_PROGRAM, PRIME_PRIVATE, "  if !T1_zero goto check_failed", "  nop"
    ),
    "prime microcode: the comb's last addition is incomplete": Mutant(
        PRIME_ENGINE, "hw/microcode/prime/comb.uc", "half(modulus_if_zero)", "0"
    ),
    "prime microcode: equal points are treated as opposite": Mutant(
        PRIME_ENGINE, "hw/microcode/prime/points.uc", "if T1_zero_mod_p goto 1f", "nop"
    ),
    "prime microcode: one scalar takes longer": Mutant(
        PRIME_ENGINE, "hw/microcode/prime/agree.uc", "T0 + modulus_if_zero", "T0"
    ),
    "prime RTL: n is in range": Mutant(
        PRIME_ENGINE,
        "hw/rtl/prime/ecdsa_prime_engine.sv",
        "T0 > registers.T1",
        "T0 >= registers.T1",
    ),
    "prime RTL: a Booth row is not doubled": Mutant(
        PRIME_MULTIPLIER, "hw/rtl/prime/ecdsa_prime_accumulator.sv", "3'b011, 3'b100", "3'b011"
    ),
    "prime RTL: only the selected engine is wiped": Mutant(
        CURVE_SWITCHING, "hw/rtl/common/ecdsa_pkg.sv", "selected || request.wipe", "selected"
    ),
    "prime RTL: p is not 0": Mutant(
        PRIME_ENGINE, "hw/rtl/prime/ecdsa_prime_datapath.sv", " || registers.T1 == curve.p", ""
    ),
    "C: no subgroup check": Mutant(
        VERIFICATION, B283_DECODE, " || b283_compute_trace(&point->x) != 1", ""
    ),
    "C: no curve check": Mutant(
        VERIFICATION,
        B283_DECODE,
        "return is_on_curve(point);",
        "return is_on_curve(point) || true;",
    ),
    "C: unreduced coordinates are accepted": Mutant(
        VERIFICATION, B283_DECODE, "<= B283_TOP_MASK", "<= 2 * B283_TOP_MASK"
    ),
    "C: no range check of r": Mutant(
        VERIFICATION,
        "sw/src/backend/software/verification_job.h",
        "is_scalar_in_range(THIS_CURVE, job->r) && ",
        "",
    ),
    "C: r + 2n is not tried": Mutant(
        VERIFICATION,
        "sw/src/backend/software/binary/b283_scalar.c",
        "multiple <= 2",
        "multiple <= 1",
    ),
    "C: equal points are treated as opposite": Mutant(
        VERIFICATION,
        "sw/src/backend/software/binary/b283_point.c",
        "!b283_are_equal_var(&p->y, &q->point.y)",
        "true",
    ),
    "C: a digest of scalar_size is not shifted": Mutant(
        VERIFICATION, "sw/src/encoding/scalar.c", "len >= size", "len > size"
    ),
    "C: a non-minimal DER length is accepted": Mutant(
        PARSING, "sw/src/encoding/der.c", "len < LONG_FORM", "len == 0"
    ),
    "C: a failed random source is accepted": Mutant(
        KEY_GENERATION,
        "sw/src/protocol/key_pair.h",
        "BYTES).code == ECDSA_OK",
        "BYTES).code != ECDSA_VALID",
    ),
    "C: a partly filled random buffer is accepted": Mutant(
        KEY_GENERATION, RANDOM_CANDIDATE, "SUSPECT_BYTE_LIMIT = 8", "SUSPECT_BYTE_LIMIT = 64"
    ),
}
