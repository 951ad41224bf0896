#!/usr/bin/env python3
"""write_manual_page.py PROGRAM TEMPLATE PAGE.gz

Copies TEMPLATE, and replaces its line `.\\" HELP [COMMAND]` with what PROGRAM's --help says of that command and of all
below it. It reads the layouts of both CLI11 and Qt.
"""

import gzip
import os
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

MARK = '.\\" HELP'
# Names are indented by less than this, and descriptions by more.
DESCRIPTION_INDENT = 20


@dataclass
class Help:
    summary: str = ""
    usage: str = ""
    options: list = field(default_factory=list)
    commands: list = field(default_factory=list)


def read_help(program, command):
    # In English, and without starting a display.
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en", "QT_QPA_PLATFORM": "offscreen"}
    text = subprocess.run([program, *command, "--help"], env=environment, capture_output=True, encoding="utf-8",
                          check=True).stdout
    found = Help()
    entries = found.options
    for line in text.splitlines():
        words = line.strip()
        if not words or words.startswith("[Option Group"):
            continue
        if line.startswith("Usage: "):
            found.usage = words.removeprefix("Usage: ")
        elif line.startswith(" " * DESCRIPTION_INDENT):
            entries[-1][1] = f"{entries[-1][1]} {words}".strip()
        elif re.fullmatch(r"[A-Z][\w ]*:", words):
            entries = found.commands if words == "Subcommands:" else found.options
        elif line.startswith(" "):
            if not words.startswith("["):
                entries.append(split_entry(line))
        else:
            found.summary = f"{found.summary} {words}".strip()
    return found


def split_entry(line):
    """The name and the description. CLI11 starts that 30 columns in, with as little as one space before it."""
    name, _, description = line.strip().partition("  ")
    column = 28 + len(line) - len(line.lstrip())
    if not description and re.match(r" [A-Z0-9][a-z ,]", line[column - 1:]) and not re.match(r"\w+:", line[column:]):
        name, description = line[:column], line[column:]
    return [name.strip(), description.strip()]


def escaped(text):
    text = text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")
    return "\\&" + re.sub(r"[^\x00-\x7f]", lambda letter: f"\\[u{ord(letter[0]):04X}]", text)


def option_lines(name, description):
    name, *conditions = re.split(r" (?=Needs: |Excludes: )", name)
    name = re.sub(r":U?INT in \[(\d+) - (\d+)\]", r" from \1 to \2", name)
    name = re.sub(r"^(\w+) (FILE|TEXT)", r"\1", name)
    if " REQUIRED" in name:
        name = name.replace(" REQUIRED", "")
        conditions.insert(0, "Required")
    flags, value = re.fullmatch(r"(\S+(?: -\S+)?) ?(.*)", name).groups()
    flags = re.sub(", ?", ", ", flags)
    sentences = [sentence.rstrip(".") + "." for sentence in [description, *conditions] if sentence]
    return [".TP", f"\\fB{escaped(flags)}\\fR \\fI{escaped(value.strip('<>'))}\\fR", *map(escaped, sentences)]


def command_lines(program, command):
    found = read_help(program, command)
    lines = []
    if command and not found.commands:
        arguments = found.usage.partition(" ".join(command) + " ")[2]
        title = " ".join([Path(program).name, *command, arguments])
        lines += [f'.SS "{escaped(title)}"', escaped(found.summary.rstrip(".") + ".")]
        for name, description in found.options:
            if not name.endswith("--help"):
                lines += option_lines(name, description)
    for name, _ in found.commands:
        lines += command_lines(program, [*command, name])
    return lines


def main(program, template, page):
    lines = []
    for line in Path(template).read_text(encoding="utf-8").splitlines():
        lines += command_lines(program, line.removeprefix(MARK).split()) if line.startswith(MARK) else [line]
    Path(page).write_bytes(gzip.compress("\n".join([*lines, ""]).encode(), mtime=0))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
