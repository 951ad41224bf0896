"""Follows a page as its reader would: from top to bottom, in a folder that holds the files in `samples`."""

import csv
import json
import os
import sys

import programs
from pages import ROOT, Mistake
from shell import Shell


class Reader:
    def __init__(self, folder, takes, measures_speed=False):
        self.folder = folder
        self.shell = Shell(folder, takes, measures_speed)
        self.checks = {
            "cmake": self._find_in_example,
            "console": self._follow_session,
            "cpp": self._compile,
            "csv": self._read_table,
            "json": self._read_json,
            "python": self._run_python,
            "sh": lambda block: self.shell.follow(block.text),
            "sql": lambda block: self.shell.query("run.take", block.text),
            "text": self._refuse_commands,
            "trp": self._simulate,
        }

    def save(self, block):
        if block.file_name:
            (self.folder / block.file_name).write_text(block.text, encoding="utf-8")

    def follow(self, block):
        if block.kind not in self.checks:
            raise Mistake(f"a block must be one of {', '.join(self.checks)}, and not '{block.kind}'")
        self.checks[block.kind](block)

    def _simulate(self, block):
        name = block.file_name or "block.trp"
        (self.folder / name).write_text(block.text, encoding="utf-8")
        result = programs.run(["troupe", "run", name, "--threads", "1", "-o", "block.take"], self.folder)
        if result.stderr:
            raise Mistake(f"the script has problems:\n{result.stderr}")

    def _follow_session(self, block):
        """The commands stand after a prompt, and the other lines are what they printed."""
        lines = block.text.replace("\\\n", "").splitlines()
        commands = [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
        if not commands:
            raise Mistake("no line begins with the prompt '$ '")
        self.shell.follow("\n".join(commands))

    def _run_python(self, block):
        self.shell.provide(block.text.replace(":", " ").replace("?", " ").replace('"', " ").split())
        programs.run([sys.executable, "-"], self.folder, block.text)

    def _compile(self, block):
        programs.run([os.environ.get("CXX", "c++"), "-std=c++17", "-fsyntax-only", "-xc++", "-",
                      f"-I{ROOT}/core/embedding/include"], text=block.text)

    @staticmethod
    def _find_in_example(block):
        """The test of the installed library builds that example."""
        example = (ROOT / "docs/embedding/CMakeLists.txt").read_text(encoding="utf-8").splitlines()
        for line in block.text.splitlines():
            if line not in example:
                raise Mistake(f"docs/embedding/CMakeLists.txt lacks '{line}'")

    @staticmethod
    def _read_table(block):
        if len({len(row) for row in csv.reader(block.text.splitlines())}) != 1:
            raise Mistake("the rows differ in length")

    @staticmethod
    def _read_json(block):
        try:
            json.loads(block.text)
        except ValueError as error:
            raise Mistake(str(error)) from None

    @staticmethod
    def _refuse_commands(block):
        if any(line.startswith(("troupe ", "troupe-studio ", "$ ")) for line in block.text.splitlines()):
            raise Mistake("commands belong in a block of sh or console, where they are tried")
