"""`ibex-ecdsa export` writes C that compiles to the key."""

import hashlib
import subprocess
from pathlib import Path

import pytest

from ibex_ecdsa.formats.signature import read_signature
from ibex_ecdsa.model.curves import CURVES
from ibex_ecdsa.paths import ROOT
from ibex_ecdsa.simulation import harness
from ibex_ecdsa.simulation.calls import Call, Words
from ibex_ecdsa.simulation.setups import Host

pytestmark = pytest.mark.usefixtures("openssl")


def run_c_program(body):
    source = f'#include <ecdsa.h>\n#include <stdio.h>\n#include "boot.h"\nint main(void) {{{body}}}'
    Path("main.c").write_text(source)
    command = ["gcc", "-Werror", f"-I{ROOT}/sw/include", "main.c", "-o", "main"]
    subprocess.run(command, check=True)
    return subprocess.check_output(["./main"])


@pytest.mark.parametrize("curve", CURVES.values(), ids=repr)
def test_header_holds_the_point(cli, openssl, curve):
    for key, form, size in (
        (f"{curve}.pub.pem", "uncompressed", 1 + 2 * curve.field_size),
        (f"{curve}.pem --compressed", "compressed", 1 + curve.field_size),
    ):
        assert cli(f"export {key} --name boot --output boot.h") == (0, "", "")
        der = openssl(f"ec -in {curve}.pem -pubout -outform DER -conv_form {form}")
        assert run_c_program("fwrite(boot, sizeof boot, 1, stdout);") == der[-size:]


@pytest.mark.parametrize("curve", CURVES.values(), ids=repr)
def test_prepared_key_verifies(cli, curve):
    for _ in range(2):
        assert cli(f"export {curve}.pub.pem --prepared --name boot --output boot.h").exit_code == 0
    prepared = Words(run_c_program("fwrite(boot, sizeof boot, 1, stdout);"))
    signature = read_signature(Path(f"{curve}.sig"), curve)
    digests = hashlib.sha256(Path("app.bin").read_bytes()).digest(), bytes(32)
    calls = [Call("verify_digest_prepared", (curve, prepared, each, signature)) for each in digests]
    codes = [outcome.code for outcome in harness.run(Host(), calls)]
    assert codes == ["ECDSA_VALID", "ECDSA_MISMATCH"]


def test_invalid_point_is_not_exported(cli):
    Path("point.hex").write_text("04" + "01" * 64)
    cli("export point.hex --curve p256").assert_error("off the curve p256")


@pytest.mark.parametrize(
    "name",
    [
        *("x[1]; int y", "1st", "int", "class", "uint8_t", "SIZE_MAX", "_Bool", "main"),
        *("ecdsa_b283", "ECDSA_B283", "XECDSA_LW"),
    ],
)
def test_name_that_would_not_compile_is_rejected(cli, name):
    cli("export", "p256.pub.pem", "--name", name).assert_error(repr(name))


@pytest.mark.parametrize("name", ["ecdsa_pub_key", "integer", "_key", "KEY"])
def test_ordinary_name_compiles(cli, name):
    assert cli(f"export p256.pub.pem --name {name} --output boot.h").exit_code == 0
    assert run_c_program(f'printf("%zu", sizeof {name});') == b"65"
