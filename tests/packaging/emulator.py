"""Builds the library for cores other than the simulated one, and loads it into Unicorn."""

from elftools.elf.elffile import ELFFile

from ibex_ecdsa.model.curves import CURVES

from .user_environment import LIBC_HEADERS, TEST_DIRECTORY, check_command

RAM, RAM_SIZE = 0x100000, 0x100000
STACK_TOP = RAM + RAM_SIZE - 64

FLAGS = "-ffreestanding", "-fno-pic", *LIBC_HEADERS
LINK_FLAGS = "-nostdlib", "-static", "-Wl,--gc-sections,--entry=main"


def write_response_file(source_directory, output_directory, library, curves):
    """Returns the library's response file, less the generated sources of every other curve."""
    unused = tuple(
        f"sw/src/generated/{each.c_name}/" for each in CURVES.values() if each not in curves
    )
    lines = (source_directory / f"{library}.rsp").read_text().splitlines(keepends=True)
    path = output_directory / "library.rsp"
    path.write_text("".join(line for line in lines if not line.startswith(unused)))
    return path


def compile_library(source_directory, output_directory, compiler, library, *flags, curves=None):
    """Returns the objects. `flags` come after the library's own, and so override them."""
    (output_directory / "sw").symlink_to(source_directory / "sw")
    response_file = write_response_file(
        source_directory, output_directory, library, curves or list(CURVES.values())
    )
    check_command(
        *compiler.split(), *FLAGS, "-c", f"@{response_file}", *flags, cwd=output_directory
    )
    return sorted(output_directory.glob("*.o"))


def link_program(output_directory, compiler, objects, *arguments):
    sources = TEST_DIRECTORY / "bare_runtime.c", *arguments, *objects
    options = *FLAGS, *LINK_FLAGS, "-T", TEST_DIRECTORY / "emulator.ld", "-O1", "-Isw/include"
    check_command(*compiler.split(), *options, *sources, "-o", "program.elf", cwd=output_directory)
    return output_directory / "program.elf"


def load_program(core, path):
    """Returns the address of each symbol."""
    core.mem_map(RAM, RAM_SIZE)
    with path.open("rb") as file:
        elf = ELFFile(file)
        for section in elf.iter_sections("SHT_PROGBITS"):
            if section["sh_addr"]:
                core.mem_write(section["sh_addr"], section.data())
        symbols = elf.get_section_by_name(".symtab").iter_symbols()
        return {symbol.name: symbol["st_value"] for symbol in symbols}
