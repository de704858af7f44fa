"""The library through CMake, by the steps of docs/building.md."""

import re
import tomllib

import pytest

from ibex_ecdsa.paths import ROOT
from ibex_ecdsa.simulation import simulator
from support.matrix import mark_long

from .user_environment import (
    RV32_GCC,
    START_UP_FLAGS,
    SUCCESS_EXIT_CODE,
    USER_PROGRAM,
    check_command,
    create_repository,
    get_defines,
    run_command,
)

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
HEADER = "cmake_minimum_required(VERSION 4.4)\n"


def get_rv32_options(architecture="rv32imc", abi="ilp32"):
    return [
        "-DCMAKE_SYSTEM_NAME=Generic",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
        f"-DCMAKE_C_COMPILER={RV32_GCC}",
        f"-DCMAKE_C_FLAGS=-march={architecture} -mabi={abi} --specs=picolibc.specs",
        f"-DCMAKE_EXE_LINKER_FLAGS={' '.join(map(str, START_UP_FLAGS))}",
    ]


def build_project(directory, import_commands, library, *options):
    defines = " ".join(f'"{each}"' for each in get_defines())
    (directory / "CMakeLists.txt").write_text(f"""{HEADER}
        project(user LANGUAGES C)
        {import_commands}
        add_executable(user "{USER_PROGRAM}")
        target_compile_options(user PRIVATE {defines})
        target_link_libraries(user PRIVATE ecdsa::{library})
    """)
    check_command("cmake", "-B", "out", *options, cwd=directory)
    check_command("cmake", "--build", "out", cwd=directory)
    return directory / "out/user"


def test_fetch_content_for_the_host(tmp_path):
    manual = (ROOT / "docs/building.md").read_text()
    snippet = re.search(r"include\(FetchContent.*?MakeAvailable\(ecdsa\)", manual, re.S)[0]
    snippet = snippet.replace("URL_OF_THIS_REPOSITORY", create_repository(tmp_path / "repository"))
    assert run_command(build_project(tmp_path, snippet, "compact")).returncode == SUCCESS_EXIT_CODE


@pytest.mark.parametrize(
    ("library", "architecture", "abi", "system"),
    [
        ("coprocessor", "rv32emc", "ilp32e", "small"),
        ("zbc", "rv32imf", "ilp32f", "ibex-zbc"),
        mark_long("compact", "rv32i", "ilp32", "ibex"),
    ],
)
def test_the_users_architecture_is_kept(
    source_directory, tmp_path, library, architecture, abi, system
):
    commands = f'add_subdirectory("{source_directory}" ecdsa)'
    elf = build_project(tmp_path, commands, library, *get_rv32_options(architecture, abi))
    attributes = check_command("readelf", "--arch-specific", elf)
    extensions = re.findall(r"(?:rv32|_)([a-y])\d", re.search(r'"rv32.*"', attributes)[0])
    assert "rv32" + "".join(extensions) == architecture
    # Ibex has no FPU, so the simulator rejects that ABI.
    if abi != "ilp32f":
        assert simulator.run(elf, system).exit_code == SUCCESS_EXIT_CODE


def test_find_package(prefix, tmp_path):
    options = f"-DCMAKE_PREFIX_PATH={prefix}", *get_rv32_options()
    elf = build_project(tmp_path, "find_package(ecdsa 0.1 REQUIRED)", "coprocessor", *options)
    assert simulator.run(elf, "balanced").exit_code == SUCCESS_EXIT_CODE


@pytest.mark.parametrize(
    ("request_text", "error"),
    [
        ("", None),
        (f"{VERSION} EXACT", None),
        ("0.0.1 EXACT", "exactly matches"),
        ("99", "is compatible"),
        (f"0.0.1...{VERSION}", None),
        (f"{VERSION}...<99", None),
        (f"0.0.1...<{VERSION}", "is compatible"),
        ("0.0.1...0.0.9", "is compatible"),
        ("98...99", "is compatible"),
        ("COMPONENTS zbc coprocessor-ahb OPTIONAL_COMPONENTS absent", None),
        ("COMPONENTS zbc absent", "Unknown component absent"),
    ],
)
def test_find_package_checks_versions_and_components(prefix, tmp_path, request_text, error):
    (tmp_path / "CMakeLists.txt").write_text(f"""{HEADER}
        project(user LANGUAGES NONE)
        find_package(ecdsa {request_text} REQUIRED)
        message(STATUS "components: ${{ecdsa_zbc_FOUND}} ${{ecdsa_absent_FOUND}}")
    """)
    result = run_command("cmake", "-B", "out", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path)
    if error:
        assert result.returncode != 0
        assert error in " ".join(result.stderr.split())
    else:
        assert result.returncode == 0, result.stderr
        assert ("components: TRUE FALSE" in result.stdout) == ("COMPONENTS" in request_text)
