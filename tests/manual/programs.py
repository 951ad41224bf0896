"""The built programs, which are in the folder that TROUPE_PROGRAMS names."""

import functools
import os
import re
import shlex
import subprocess
from pathlib import Path

from pages import Mistake

FOLDER = Path(os.environ["TROUPE_PROGRAMS"]).resolve()
DONE, BAD_INPUT, WRONG_USAGE, STORY_NOT_MET = range(4)

# With no display the studio opens no window, and with Qt's offscreen platform a film is of the plan, which is quick.
_ENVIRONMENT = {name: value for name, value in os.environ.items()
                if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE")}
_ENVIRONMENT.update(PATH=f"{FOLDER}:{os.environ['PATH']}", LC_ALL="C.UTF-8")


def is_built(program):
    return (FOLDER / program).exists()


def attempt(words, folder=None, text=""):
    platform = {"QT_QPA_PLATFORM": "offscreen"} if "render" in words else {}
    return subprocess.run(words, cwd=folder, input=text, capture_output=True, encoding="utf-8", errors="replace",
                          env=_ENVIRONMENT | platform, check=False)


def failure(result):
    return Mistake(f"{shlex.join(result.args)} exits with {result.returncode}:\n{result.stderr}")


def run(words, folder=None, text="", statuses=(DONE,)):
    result = attempt(words, folder, text)
    if result.returncode not in statuses:
        raise failure(result)
    return result


@functools.cache
def examples():
    return [line.split()[0] for line in run(["troupe", "examples"]).stdout.splitlines()]


@functools.cache
def benchmarks():
    return run(["troupe-bench", "--benchmark_list_tests"]).stdout.split()


@functools.cache
def commands():
    """The options of each command, such as "troupe import map", as its help gives them."""
    found = {}
    waiting = ["troupe"] + (["troupe-studio", "troupe-studio render"] if is_built("troupe-studio") else [])
    for command in waiting:
        options, _, subcommands = run([*command.split(), "--help"]).stdout.partition("\nSubcommands:\n")
        found[command] = {"--help", *re.findall(r"(?m)^ {2,4}(?:-\w, ?)?(--[a-z-]+)", options)}
        waiting += [f"{command} {name}" for name in re.findall(r"(?m)^  ([a-z]+) ", subcommands)]
    return found
