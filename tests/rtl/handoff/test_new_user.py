"""A hardware engineer follows docs/integration.md in an empty directory, with hw/ and no build."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ibex_ecdsa.make import build_artifact
from ibex_ecdsa.paths import ROOT
from rtl.handoff.guide import get_code_blocks
from rtl.register_map import BUSES, PROFILES, get_curves, get_multiplier_width
from support.matrix import mark_long

(FILE_LIST_COMMANDS, FUSESOC_COMMANDS) = get_code_blocks("Get the sources", "sh")
(PATCH_COMMAND,) = get_code_blocks("On Ibex", "sh")
(WIRING,) = get_code_blocks("On Ibex", "systemverilog")

# Elaborates only if the coprocessor is of the expected profile.
USER_TOP = """\
module soc;
  ecdsa_ahb_coprocessor u_ecdsa ();
  import ecdsa_profile_pkg::*;
  if (MultiplierWidth != {width} || CurveMask != {curve_mask}) $error("another profile");
endmodule
"""
USER_CORE = """\
CAPI=2:
name: ::soc:1
filesets:
  rtl: {files: [soc.sv], file_type: systemVerilogSource, depend: ["ibex-ecdsa:ip:ahb"]}
targets:
  default:
    filesets: [rtl]
    toplevel: soc
    flow: lint
    flow_options: {tool: verilator, verilator_options: [-Wno-PINMISSING]}
"""


def get_configured_path(name):
    """Returns the tool or source that the build uses, which may be the user's own."""
    value = build_artifact(f"ready/{name}").read_text().strip()
    return ROOT / value if "/" in value else Path(shutil.which(value))


@pytest.fixture
def shell(tmp_path):
    """Runs commands in a directory that holds only ibex-ecdsa/hw."""
    shutil.copytree(ROOT / "hw", tmp_path / "ibex-ecdsa/hw")
    tools = [get_configured_path("verilator"), get_configured_path("yosys"), Path(sys.executable)]
    path = os.pathsep.join([*(str(tool.parent) for tool in tools), os.environ["PATH"]])

    def run(commands, succeeds=True):
        result = subprocess.run(
            ["sh", "-ec", commands],
            cwd=tmp_path,
            env={"PATH": path, "HOME": str(tmp_path)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        assert (result.returncode == 0) == succeeds, result.stdout
        return result.stdout

    return run


@pytest.fixture
def ibex(tmp_path):
    """Upstream Ibex, less the large directories that no patch touches."""
    unused = shutil.ignore_patterns(".git", "doc", "google_*", "riscv-*", "eembc_*")
    return shutil.copytree(get_configured_path("ibex"), tmp_path / "ibex", ignore=unused)


def read_sources(directory):
    return {
        path.relative_to(directory): path.read_bytes() for path in directory.glob("[re]*/**/*.sv")
    }


@pytest.mark.parametrize(
    ("profile", "verify_only"),
    [
        *((profile, "") for profile in PROFILES),
        ("dual-field", "-GVerifyOnly=1"),
        *(mark_long(profile, "-GVerifyOnly=1") for profile in PROFILES if profile != "dual-field"),
    ],
)
def test_each_file_list_is_complete_and_free_of_warnings(profile, verify_only, shell):
    command = FILE_LIST_COMMANDS.strip().replace("balanced", profile)
    assert "Warning" not in shell(f"{command} {verify_only}")


def test_yosys_reads_a_file_list_and_finds_no_latch_or_loop(shell):
    read = "read_slang -F ibex-ecdsa/hw/generated/small/ahb.f --top ecdsa_ahb_coprocessor"
    shell(f"yosys -q -p '{read}; proc; check -assert; select -assert-none t:$*latch*'")


def test_the_sideload_port_and_the_test_enable_are_0_if_unconnected(shell, tmp_path):
    inputs = "clk_i rst_ni psel_i penable_i paddr_i pwrite_i pstrb_i pprot_i pwdata_i"
    ports = ", ".join(f".{name}('1)" for name in inputs.split())
    (tmp_path / "soc.sv").write_text(f"module soc; ecdsa_apb_coprocessor u ({ports}); endmodule\n")
    sources = "-F ibex-ecdsa/hw/generated/p256-small/apb.f soc.sv"
    warnings = shell(f"verilator --lint-only -Wno-fatal {sources} --top-module soc")
    assert {name[-2:] for name in re.findall(r"missing pin: '(\w+)'", warnings)} == {"_o"}
    netlist = shell(f"yosys -q -p 'read_slang {sources} --top soc; write_verilog -noattr'")
    values = re.findall(r"assign \\u\.(?:sideload_i|test_en_i) += \d+'h(\w+);", netlist)
    assert [int(value, 16) for value in values] == [0, 0]


def test_the_fusesoc_commands(shell):
    assert "generated/small/" in shell(f"{FUSESOC_COMMANDS} cat build/*/lint/*.vc")
    shell("fusesoc run --target=lint ibex-ecdsa:ip:coprocessor --VerifyOnly=true")


@pytest.mark.parametrize("bus", BUSES[1:])
def test_each_bus_has_a_file_list_and_a_core(bus, shell):
    shell(FILE_LIST_COMMANDS.replace("balanced", "small").replace("ahb", bus))
    shell(FUSESOC_COMMANDS.replace("ahb", bus))


@pytest.mark.parametrize("profile", ["balanced", "small", mark_long("dual-field")])
def test_a_users_fusesoc_core_gets_the_profile_of_its_flag(profile, shell, tmp_path):
    (tmp_path / "soc").mkdir()
    (tmp_path / "soc/soc.core").write_text(USER_CORE)
    curve_mask = sum(1 << curve.identifier for curve in get_curves(profile))
    top = USER_TOP.format(width=get_multiplier_width(profile), curve_mask=curve_mask)
    (tmp_path / "soc/soc.sv").write_text(top)
    run = "fusesoc --cores-root=ibex-ecdsa/hw --cores-root=soc run --clean"
    if profile != "balanced":
        assert "another profile" in shell(f"{run} soc", succeeds=False)
        run += f" --flag=ecdsa_{profile.replace('-', '_')}"
    shell(f"{run} soc")


@pytest.mark.parametrize("repository", ["ibex", "."], ids=["a clone", "vendored"])
def test_the_series_gives_the_ibex_that_we_test(repository, shell, ibex):
    upstream = read_sources(ibex)
    shell(f"git init --quiet {repository}\n{PATCH_COMMAND}")
    assert (
        upstream
        != read_sources(ibex)
        == read_sources(build_artifact("ready/ibex").parents[1] / "ibex")
    )


def test_a_checkout_that_the_series_does_not_apply_to_is_unchanged(shell, ibex):
    (ibex / "rtl/ibex_lockstep.sv").write_text("// rewritten\n")
    before = read_sources(ibex)
    assert "ibex_lockstep.sv" in shell(f"git init --quiet ibex\n{PATCH_COMMAND}", succeeds=False)
    assert read_sources(ibex) == before


def list_ibex_files(shell):
    """Our makefile stands in for the user's own flow, which lists Ibex's files."""
    listing = "--eval='files: ; @echo $(IBEX_INCLUDES) $(IBEX_CORE_SOURCES)' IBEX_DIR=ibex files"
    return shell(f"make --silent -C {shlex.quote(str(ROOT))} {listing}").strip()


def test_a_writeback_stage_without_the_branch_alu_fails_elaboration(shell, ibex):
    shell(PATCH_COMMAND)
    lint = f"verilator --lint-only -Wno-lint -Wno-UNOPTFLAT {list_ibex_files(shell)}"
    lint += " --top-module ibex_top -GWritebackStage=1"
    assert "requires BranchTargetALU" in shell(f"{lint} -GCoprocessor=1", succeeds=False)
    shell(lint)


def test_the_series_connects_the_port_in_every_instance_of_the_core(shell, ibex):
    shell(PATCH_COMMAND)
    pattern = re.compile(
        r"^ *(?:ibex_top|ibex_top_tracing|ibex_core|`IBEX_TOP_MODULE) #\(.*?\);",
        re.MULTILINE | re.DOTALL,
    )
    instances = [text for path in ibex.rglob("*.sv") for text in pattern.findall(path.read_text())]
    assert len(instances) == 6  # three inside the core, Simple System, and two test benches
    assert all(".cop_req_o" in text and ".cop_rsp_i" in text for text in instances)


def test_the_wiring_elaborates_with_the_users_ibex(shell, ibex, tmp_path):
    (tmp_path / "soc.sv").write_text(f"module soc (input clk_i, rst_ni);\n{WIRING}endmodule\n")
    files = list_ibex_files(shell)
    shell(PATCH_COMMAND)
    shell(
        f"verilator --lint-only -Wno-PINMISSING -Wno-UNOPTFLAT {files}"
        " -F ibex-ecdsa/hw/generated/small/ibex.f soc.sv --top-module soc"
    )
    shell(
        "fusesoc --cores-root=ibex-ecdsa/hw --cores-root=ibex run --target=lint ibex-ecdsa:ip:ibex"
    )
