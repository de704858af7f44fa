"""Unbounded proofs by Yosys and ABC."""

import subprocess
from functools import cache

from ibex_ecdsa.make import build_artifact
from ibex_ecdsa.paths import ROOT
from support.provers import get_abc_command, get_yosys_command

INDUCTION_DEPTH = 6


@cache
def read_file_list(name):
    """Returns the sources in one of formal.mk's lists."""
    return [
        ROOT / path for path in build_artifact(f"tests/rtl/formal/{name}.f").read_text().split()
    ]


def mutate_source(directory, sources, file_name, old, new):
    """Returns `sources` with one file replaced by a copy in which `old` has become `new`."""
    (original,) = (path for path in sources if path.name == file_name)
    assert original.read_text().count(old) == 1
    (directory / file_name).write_text(original.read_text().replace(old, new))
    return [directory / file_name if path == original else path for path in sources]


def write_model(directory, sources, output, free_signals):
    """Writes model.aig, and its names in model.map, for one output of the last source.

    The solver may give `free_signals` of u_dut any value in any cycle.
    """
    script = f"""
        read_slang --unroll-limit 100000 --top {sources[-1].stem} {" ".join(map(str, sources))}
        cutpoint {" ".join(f"w:u_dut.{signal}" for signal in free_signals)}
        delete -output o:* w:{output} %d
        rename -hide w:* w:*_q %d x:* %d
        opt_clean -purge; memory; async2sync; techmap; opt -fast -keepdc; dffunmap
        setundef -anyseq -undriven; aigmap; opt_clean; write_aiger -zinit -map model.map model.aig
    """
    subprocess.run([get_yosys_command(), "-qq", "-p", script], cwd=directory, check=True)


def list_cone_registers(directory, sources, output, free_signals):
    """Returns the names of the registers with a path to the output, in any number of cycles."""
    write_model(directory, sources, output, free_signals)
    entries = map(str.split, (directory / "model.map").read_text().splitlines())
    return sorted({entry[-1] for entry in entries if entry[0] in ("latch", "invlatch")})


def run_abc(directory, engine):
    command = [get_abc_command(), "-c", f"read model.aig; strash; {engine}"]
    return subprocess.run(command, cwd=directory, check=True, capture_output=True, text=True).stdout


def is_low_by_induction(directory, sources, output, free_signals):
    """Returns whether k-induction, with its base case, proves that the output is always low."""
    write_model(directory, sources, output, free_signals)
    step = run_abc(directory, f"ind -F {INDUCTION_DEPTH}")
    base_case = run_abc(directory, f"bmc3 -F {INDUCTION_DEPTH + 1}")
    return "No output asserted" in base_case and "Networks are equivalent" in step


def is_reachable(directory, sources, output, free_signals):
    """Returns whether the output can ever be high. Property-directed reachability always decides
    that, but induction is much faster where it succeeds."""
    if is_low_by_induction(directory, sources, output, free_signals):
        return False
    log = run_abc(directory, "scorr; pdr -T 200")
    assert ("Property proved" in log) != ("was asserted in frame" in log), log
    return "was asserted in frame" in log
