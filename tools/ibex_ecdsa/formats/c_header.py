"""The C header that `ibex-ecdsa export` writes."""

import re
import struct
import textwrap

from ibex_ecdsa.model.curve import Curve
from ibex_ecdsa.paths import ROOT

# The guard and the macros keep the case of `name`, since `key` and `KEY` may both be exported.
_TEMPLATE = """\
/* A public key on {curve.title}, {description}. */
#ifndef ECDSA_KEY_{name}_H
#define ECDSA_KEY_{name}_H

#include <stdint.h>

#define {name}_CURVE (&ecdsa_{curve.c_name})
#define {name}_CURVE_IDENTIFIER {curve.identifier}
#define {name}_SIGNATURE_SIZE {signature_size}

static const {element_type} {name}[{element_count}] = {{
{elements}
}};

#endif
"""
_POINT_DESCRIPTION = "as the SEC 1 point that libecdsa takes"
_PREPARED_DESCRIPTION = """prepared for ecdsa_verify_digest_prepared.
 * Protect the whole table like the key itself: an altered entry allows forgery"""

_DESCRIPTIONS = "|".join(map(re.escape, (_POINT_DESCRIPTION, _PREPARED_DESCRIPTION)))

# Matches the template. Headers of release 0.1.0 lack the three macros.
_EXPORTED_HEADER = re.compile(
    rf"""/\* A public key on [^,\n]+, (?:{_DESCRIPTIONS})\. \*/
#ifndef ECDSA_KEY_(\w+)_H
#define ECDSA_KEY_\1_H

#include <stdint\.h>

(?:#define \1_CURVE \(&\w+\)
#define \1_CURVE_IDENTIFIER \d+
#define \1_SIGNATURE_SIZE \d+

)?static const uint(?:8|32)_t \1\[\d+\] = \{{[\s\da-fx,]+\}};

#endif\s*"""
)

# C23 and C++26 keywords, GNU extensions, and names from <stddef.h> and <stdint.h>.
_RESERVED_NAME = re.compile(
    r"""alignas|alignof|and|and_eq|asm|auto|bitand|bitor|bool|break|case|catch|char|class|compl
    |concept|const|const_cast|consteval|constexpr|constinit|continue|contract_assert|co_await
    |co_return|co_yield|decltype|default|defined|delete|do|double|dynamic_cast|else|enum|explicit
    |export|extern|false|float|for|friend|goto|if|inline|int|long|mutable|namespace|new|noexcept|not
    |not_eq|nullptr|operator|or|or_eq|private|protected|public|register|reinterpret_cast|requires
    |restrict|return|short|signed|sizeof|static|static_assert|static_cast|struct|switch|template
    |this|thread_local|throw|true|try|typedef|typeid|typename|typeof|typeof_unqual|union|unsigned
    |using|virtual|void|volatile|while|xor|xor_eq
    |main|std|linux|unix|NULL|offsetof|unreachable|_[A-Z_]\w*
    |(u?int\w*|char(8|16|32)|size|ptrdiff|wchar|nullptr|max_align)_t
    |(U?INT\w*|PTRDIFF|SIG_ATOMIC|SIZE|WCHAR|WINT)_(MIN|MAX|WIDTH|C)""",
    re.VERBOSE,
)


def check_array_name(name: str) -> None:
    """Raises ValueError unless C and C++ code that includes <ecdsa.h> can define `name`."""
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise ValueError(f"{name!r} is not a C identifier")
    if _RESERVED_NAME.fullmatch(name):
        raise ValueError(f"{name!r} is reserved in C or C++")
    defined_names = {name, *re.findall(r"#define (\S+)", _TEMPLATE.replace("{name}", name))}
    for header in (ROOT / "sw/include").rglob("*.h"):
        declared_names = re.findall(r"\b(?i:x?ecdsa)_\w+", header.read_text(encoding="utf-8"))
        if conflicts := defined_names.intersection(declared_names):
            raise ValueError(f"{name!r} conflicts with {min(conflicts)} in {header.name}")


def format_point_header(name: str, curve: Curve, point: bytes) -> str:
    elements = [f"0x{byte:02x}," for byte in point]
    return _format_header(name, curve, _POINT_DESCRIPTION, "uint8_t", elements)


def format_prepared_header(name: str, curve: Curve, prepared_key: bytes) -> str:
    """`prepared_key` holds the words that ecdsa_prepare_key wrote, little-endian."""
    elements = [f"0x{word:08x}," for (word,) in struct.iter_unpack("<I", prepared_key)]
    return _format_header(name, curve, _PREPARED_DESCRIPTION, "uint32_t", elements)


def is_exported_header(content: bytes) -> bool:
    """Returns whether `content` is one exported header, with nothing added."""
    return bool(_EXPORTED_HEADER.fullmatch(content.decode("latin-1").replace("\r\n", "\n")))


def _format_header(
    name: str, curve: Curve, description: str, element_type: str, elements: list[str]
) -> str:
    return _TEMPLATE.format(
        name=name,
        curve=curve,
        description=description,
        signature_size=2 * curve.scalar_size,
        element_type=element_type,
        element_count=len(elements),
        elements=textwrap.indent(textwrap.fill(" ".join(elements), 72), "    "),
    )
