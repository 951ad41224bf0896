"""Tries the command lines of the manual. Only Troupe's own programs are run, and what is slow is cut short."""

import itertools
import re
import shlex
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import programs
from pages import ROOT, Mistake
from programs import BAD_INPUT, DONE, STORY_NOT_MET

# These would install, build or fetch something, or only show a file, so just their syntax is checked.
OTHER_PROGRAMS = {"apt", "apt-get", "cat", "cd", "cmake", "cpack", "ctest", "dpkg", "export", "git", "head", "man",
                  "osmium", "python3", "sort", "tail", "ulimit", "update-desktop-database", "update-mime-database"}
PREFIXES = {"/usr/bin/time", "nohup", "sudo", "time", "xvfb-run"}
OWN_PROGRAMS = {"troupe", "troupe-bench", "troupe-studio"}
LENGTH_OF_AN_EXAMPLE = "60s"


def commands_in(script):
    """The words of each simple command, without redirections, variables or a prefix such as sudo."""
    for line in script.replace("\\\n", "").splitlines():
        lexer = shlex.shlex(re.sub(r"(^|\s)#.*", "", line), posix=True, punctuation_chars=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        words = []
        for word in [*lexer, ";"]:
            if word in (";", "&&", "||", "|", "(", ")"):
                if words:
                    yield list(itertools.takewhile(lambda each: each[:1] not in ("<", ">"), words))
                words = []
            elif words or not (word in PREFIXES or re.match(r"-|\w+=", word)):
                words.append(word)


def values_of(option, words):
    return [value for name, value in zip(words, words[1:]) if name == option]


def without(option, words):
    return [word for before, word in zip(["", *words], words) if option not in (before, word)]


class Shell:
    def __init__(self, folder, takes, measures_speed):
        """`takes` is a folder in which pages share the takes that they read without saying how to make them.
        The runs of a page that `measures_speed` are long on purpose, and are only checked."""
        self.folder = folder
        self.takes = takes
        self.measures_speed = measures_speed
        self.never_made = set()
        self.cut_short = set()

    def follow(self, script):
        programs.run(["bash", "-n"], text=script)
        for words in commands_in(script):
            self._follow_command(words)

    def query(self, take, sql):
        self.provide([take])
        if take in self.never_made:
            take = self._shared_take("run.take")
        try:
            with closing(sqlite3.connect(f"file:{self.folder / take}?mode=ro", uri=True)) as database:
                database.executescript(sql)
        except sqlite3.Error as error:
            raise Mistake(f"{take}: {error}: {sql}") from None

    def provide(self, words):
        """Brings in the takes and the project's scenarios that are named."""
        for word in set(words) - self.never_made:
            target = self.folder / word
            if word.endswith(".take") and not target.exists() and (take := self._shared_take(word)):
                shutil.copy(take, target)
            elif word.endswith(".trp") and not target.exists() and (ROOT / word).exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / word, target)

    def _shared_take(self, name):
        """NAME.take is made from the example, the sample or the manual's own file of that name."""
        take = self.takes / Path(name).name
        files = [*ROOT.glob(f"tests/manual/samples/{take.stem}.trp"), *ROOT.glob(f"docs/**/{take.stem}.trp")]
        scenario = take.stem if take.stem in programs.examples() else next(map(str, files), None)
        if scenario and not take.exists():
            programs.run(["troupe", "run", scenario, "--duration", LENGTH_OF_AN_EXAMPLE, "--threads", "1",
                          "-o", str(take)], statuses=(DONE, STORY_NOT_MET))
        return take if scenario else None

    def _follow_command(self, words):
        program = "troupe" if words[0] == "scripts/run" and len(words) > 1 else Path(words[0]).name
        if program in OWN_PROGRAMS:
            if programs.is_built(program):
                self._follow_own([program, *words[1:]])
        elif program == "sqlite3":
            self.query(*[word for word in words[1:] if not word.startswith("-")])
        elif program not in OTHER_PROGRAMS and "/" not in words[0]:
            raise Mistake(f"there is no check for the program '{program}'; add it to OTHER_PROGRAMS")
        for word in words:
            if word.startswith(("scripts/", "docs/", "tests/", ".ci/")) and not any(ROOT.glob(word)):
                raise Mistake(f"there is no {word}")

    def _follow_own(self, words):
        outputs = values_of("-o", words)
        inputs = without("-o", words)
        command, scenario = [*words, "", ""][1:3]
        self.provide(inputs)
        if words[0] == "troupe-bench":
            self._find_benchmarks(words)
        elif self.never_made.intersection(inputs):
            self._parse_only(words)
            self.never_made.update(outputs)
        elif words[:2] == ["troupe-studio", "render"]:
            self._render(words)
        elif words[0] == "troupe-studio":
            self._open(words)
        elif command == "study" and (self.measures_speed or scenario in programs.examples() or "--slurm" in words):
            self._design_study(words)
            self.never_made.update(outputs)
        elif command == "run" and self.measures_speed:
            self._check_run(words)
            self.never_made.update(outputs)
        elif command == "run" and scenario in programs.examples() and "--duration" not in words:
            programs.run([*words, "--duration", LENGTH_OF_AN_EXAMPLE], self.folder, statuses=(DONE, STORY_NOT_MET))
            self.cut_short.update(outputs)
        else:
            self._run(words)

    def _run(self, words):
        result = programs.attempt(words, self.folder)
        is_past_the_cut = self.cut_short.intersection(words) and re.search("take (ends at|runs from)", result.stderr)
        if result.returncode != DONE and not is_past_the_cut:
            raise programs.failure(result)

    @staticmethod
    def _parse_only(words):
        """Where its input is missing, a command gets as far as saying so, unless its usage is wrong."""
        with tempfile.TemporaryDirectory() as empty:
            programs.run(words, empty, statuses=(BAD_INPUT,))

    def _check_run(self, words):
        self._parse_only([*words[:2], "missing.trp", *words[3:]])
        settings = [f"--set={setting}" for setting in values_of("--set", words)]
        programs.run(["troupe", "check", words[2], *settings], self.folder)

    def _design_study(self, words):
        """To write a job script is to check the settings, their values and the figure, and to run nothing."""
        self._parse_only([*words[:2], "missing.trp", *words[3:]])
        design = [word for word in words if word not in ("--slurm", "--script-only")]
        for option in ("-o", "--shard", "--threads"):
            design = without(option, design)
        with tempfile.TemporaryDirectory() as study:
            programs.run([*design, "--slurm", "--script-only", "-o", study], self.folder)

    def _render(self, words):
        self._parse_only(words)
        is_film = re.search(r"\.mp4$|#|%", values_of("-o", words)[0]) and "--at" not in words
        self._run([*words, "--size", "32x18", *(["--speed", "100000"] if is_film else [])])

    def _open(self, words):
        """For want of a display, it stops once it has read its arguments."""
        programs.run(words, self.folder, statuses=(DONE, BAD_INPUT))
        for scenario in words[1:]:
            if not scenario.startswith("-") and not (self.folder / scenario).exists():
                programs.run(["troupe", "check", scenario], self.folder)

    @staticmethod
    def _find_benchmarks(words):
        if not programs.run([*words, "--benchmark_list_tests"]).stdout:
            raise Mistake(f"no benchmark fits {shlex.join(words)}")
