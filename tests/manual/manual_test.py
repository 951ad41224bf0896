"""Holds README.md and docs/ against the programs: TROUPE_PROGRAMS=build/release/bin manual_test.py [CLASS]"""

import re
import tempfile
import unittest
from pathlib import Path

import programs
import samples
from pages import ROOT, Mistake, Page, manual
from reader import Reader

SOURCE_FOLDERS = ("app", "cmake", "core", "docs", "editors", "resources", "scripts", "tests", "translations")


def mistakes_in_blocks(page, takes):
    found = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "reader")
        samples.lay_out(folder)
        reader = Reader(folder, takes, measures_speed=page.path.name in ("performance.md", "limits.md"))
        for block in page.blocks():
            reader.save(block)
        for block in page.blocks():
            try:
                reader.follow(block)
            except Mistake as mistake:
                found.append(f"{page}:{block.line}: {mistake}")
    return found


def unknown_words(span):
    """Of a command that is named in passing, or whose arguments are placeholders, those words that its help lacks."""
    command = max((name for name in programs.commands() if f"{span} ".startswith(f"{name} ")), key=len, default=None)
    if command is None:
        return []
    rest = span.removeprefix(command)
    has_subcommands = command in ("troupe", "troupe import")
    strays = re.findall(r"^ ([a-z]+)", rest) if has_subcommands else []
    return strays + [option for option in re.findall(r"--[a-z-]+", rest) if option not in programs.commands()[command]]


class ManualTest(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def assert_none(self, mistakes):
        if mistakes:
            self.fail("\n" + "\n".join(mistakes))


class Blocks(ManualTest):
    def test_every_block_works(self):
        self.assertGreater(sum(len(page.blocks()) for page in manual()), 70)
        self.assert_none([mistake for page in manual() for mistake in mistakes_in_blocks(page, self.scratch)])


class Prose(ManualTest):
    def test_links_anchors_and_pictures_lead_somewhere(self):
        self.assert_none([f"{page}: {link}" for page in manual() for link in page.broken_links()])

    def test_the_readme_lists_every_page(self):
        listed = re.findall(r"(?m)^\| \[[^]]+\]\((docs/[^)#]+)\)", Page(ROOT / "README.md").text)
        self.assertCountEqual(listed, [str(page) for page in manual()[1:]])

    def test_every_picture_is_shown(self):
        linked = {(page.path.parent / link).resolve() for page in manual() for link in page.links()}
        self.assert_none([str(path) for path in ROOT.glob("docs/**/*.[jp][pn]g") if path not in linked])

    def test_the_list_of_examples_is_whole(self):
        listed = re.findall(r"(?m)^\| `([a-z-]+)` \|", Page(ROOT / "docs/examples.md").text)
        self.assertCountEqual(listed, programs.examples())

    def test_commands_in_sentences_and_tables_exist(self):
        self.assert_none([f"{page}: {word} in {span}"
                          for page in manual() for span in page.code_spans() for word in unknown_words(span)])

    def test_every_command_and_option_is_described(self):
        reference = Page(ROOT / "docs/commands.md").text
        described = set(re.findall(r"--[a-z-]+", "".join(page.text for page in manual())))
        self.assertIn("--driving-side", programs.commands()["troupe import map"])
        self.assert_none([command for command in programs.commands() if f"`{command}" not in reference])
        self.assert_none([f"{command} {option}" for command, options in programs.commands().items()
                          for option in options - described])

    def test_the_files_that_are_named_exist(self):
        self.assert_none([f"{page}: {span}" for page in manual() for span in page.code_spans()
                          if re.fullmatch(rf"({'|'.join(SOURCE_FOLDERS)})/[\w./*-]+", span) and not any(ROOT.glob(span))])

    def test_menus_have_their_real_names(self):
        files = [*ROOT.glob("app/**/*.cpp"), *ROOT.glob("editors/**/*.cpp"), *ROOT.glob("viewport/**/*.cpp"),
                 *ROOT.glob("core/**/*messages.h"), *ROOT.glob("resources/recipes/*")]
        code = "".join(path.read_text(encoding="utf-8") for path in files).replace("&", "").replace("…", "")
        self.assert_none([f"{page}: {item} in {span}" for page in manual() for span in page.bold_spans() if " > " in span
                          for item in span.replace("…", "").split(" > ") if f'"{item}"' not in code])

    @unittest.skipUnless(programs.is_built("troupe-studio"), "some benchmarks are of the studio")
    def test_the_benchmarks_that_are_named_exist(self):
        named = [span for span in Page(ROOT / "docs/performance.md").code_spans() if re.fullmatch(r"[a-z]+/[\w/-]*", span)]
        self.assertIn("day/university", named)
        self.assert_none([name for name in named
                          if not any(f"{real}/".startswith(name.rstrip("/") + "/") for real in programs.benchmarks())])


class Checks(ManualTest):
    """The checks themselves notice what is wrong."""

    def page(self, text):
        (self.scratch / "page.md").write_text(text, encoding="utf-8")
        return Page(self.scratch / "page.md")

    def test_a_wrong_block_is_a_mistake(self):
        cases = [("", "troupe examples", "must be one of"),
                 ("lisp", "(walk)", "must be one of"),
                 ("text", "troupe examples", "belong in a block of sh"),
                 ("trp", "actor Ann: Nobody", "Nobody"),
                 ("trp", "actor Ann: Actor\ncue Late { at 2 h  Ann does wait 1 s }", "has problems"),
                 ("sh", "troupe run stealth --sead 2 -o a.take", "--sead"),
                 ("sh", "troupe run stealth --set noise=2 -o a.take", "noise"),
                 ("sh", "troupe run stealth -o a.take && troupe why a.take Frank --at 9min", "Frank"),
                 ("sh", "troupe study stealth --vary noise=1,2 -o runs", "noise"),
                 ("sh", "troupe study stealth -o runs\ntroupe report runs --colour even -o a.html", "--colour"),
                 ("sh", "scripts/walk", "there is no scripts/walk"),
                 ("sh", "trupe examples", "no check for the program"),
                 ("sh", "sqlite3 run.take 'SELECT mood FROM event_log'", "mood"),
                 ("console", "$ troupe check palza\nNo mistakes", "palza"),
                 ("sql", "SELECT * FROM moods", "moods"),
                 ("python", "open('moods.csv')", "moods.csv"),
                 ("json", "{moods}", "property name"),
                 ("csv", "a,b\n1", "differ in length"),
                 ("cmake", "find_package(Trupe)", "lacks"),
                 ("cpp", "int main() { return mood; }", "mood")]
        if programs.is_built("troupe-studio"):
            cases += [("sh", "troupe-studio render run.take --size big -o a.png", "--size"),
                      ("sh", "troupe-studio render run.take --camera Drone -o a.png", "Drone"),
                      ("sh", "troupe-studio palza", "palza")]
        for kind, text, cause in cases:
            with self.subTest(text):
                self.assertIn(cause, "".join(mistakes_in_blocks(self.page(f"```{kind}\n{text}\n```\n"), self.scratch)))

    def test_an_open_fence_is_a_mistake(self):
        self.assertRaises(Mistake, self.page("```sh\ntroupe examples\n").blocks)

    def test_a_link_to_nowhere_is_found(self):
        page = self.page("# A, `b`\n# A b\n[1](#a-b) [2](page.md#a-b-1) [3](#c) ![4](gone.png) `[5](code)`\n")
        self.assertEqual(page.broken_links(), ["#c", "gone.png"])

    def test_a_wrong_word_in_a_sentence_is_found(self):
        self.assertEqual(unknown_words("troupe import map FILE [--cars N] [--buses N]"), ["--buses"])
        self.assertEqual(unknown_words("troupe simulate"), ["simulate"])


if __name__ == "__main__":
    unittest.main()
