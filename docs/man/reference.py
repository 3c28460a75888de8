"""usage: reference.py OUTPUT HEADER...

Makes the man page mazeclue(3) from the public headers. A declaration without a comment is an error.
"""
import re
import sys
from pathlib import Path
from typing import Iterator, List

COMMENT = re.compile(r"/\*\*?(.*?)\*/\n?", re.S)
HEADING = re.compile(r"---- (.*) ----")
DECLARATION = re.compile(r"^(MZC_API |typedef |#define MZC_(?!API|VERSION_))", re.M)


def escape(line: str) -> str:
    return "\\&" + line.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def prose(comment: str) -> Iterator[str]:
    for line in comment.strip().split("\n"):
        text = line.lstrip(" *")
        if text.startswith("- "):
            yield ".br"
        yield escape(text) if text else ".sp"


def entries(header: Path) -> Iterator[str]:
    """Headings, comments and declarations are set apart by blank lines."""
    yield f".SH {header.name.upper()}"
    for block in header.read_text(encoding="utf-8").split("\n\n"):
        comment = COMMENT.match(block)
        code = block[comment.end():] if comment else block
        heading = HEADING.search(block)
        declarations = len(DECLARATION.findall(code))
        if declarations > (1 if block.startswith("/**") else 0):
            sys.exit(f"{header}: a declaration lacks a /** comment */ of its own:\n{code}")
        if heading:
            yield f".SS {heading[1]}"
        elif comment and (declarations or "#define MZC_VERSION" in code):
            lines = code.replace("MZC_API ", "").replace("\n" + " " * 12, "\n    ").split("\n")
            yield from [".PP", ".EX", *map(escape, lines), ".EE", ".RS 4"]
            yield from [*prose(comment[1]), ".RE"]
        elif comment:
            yield from [".PP", *prose(comment[1])]


def main(output: str, headers: List[str]) -> None:
    lines = [".TH MAZECLUE 3 2026-12-25 libmazeclue", ".SH NAME",
             "mazeclue \\- the rules of a text maze and of Clue", ".SH SYNOPSIS",
             ".B #include <mazeclue/mazeclue.h>", ".PP",
             escape("Compile and link with: pkg-config --cflags --libs mazeclue")]
    for header in headers:
        lines.extend(entries(Path(header)))
    page = re.sub(r"^(\.S[HS] .*\n)\.PP\n", r"\1", "\n".join(lines) + "\n", flags=re.M)
    Path(output).write_text(page.replace(".sp\n.br\n", ".sp\n"), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
