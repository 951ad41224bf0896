"""Reads the manual's Markdown: its fenced blocks, links, headings and words in code."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^( *)```(.*)\n((?:.*\n)*?) *```$", re.MULTILINE)


class Mistake(Exception):
    """Something in the manual that would not work for its reader."""


@dataclass(frozen=True)
class Block:
    """A fence such as "```trp drill.trp" gives a kind, and a name by which the page's commands can read the block."""

    line: int
    kind: str
    file_name: str
    text: str


class Page:
    def __init__(self, path):
        self.path = path
        self.text = path.read_text(encoding="utf-8")
        self.prose = FENCE.sub("", self.text)

    def __str__(self):
        return str(self.path.relative_to(ROOT) if self.path.is_relative_to(ROOT) else self.path)

    def blocks(self):
        if "```" in self.prose:
            raise Mistake("a fence is not closed")
        found = []
        for match in FENCE.finditer(self.text):
            indent, heading, text = match.groups()
            kind, _, file_name = heading.strip().partition(" ")
            line = self.text.count("\n", 0, match.start()) + 1
            found.append(Block(line, kind, file_name, re.sub(f"(?m)^{indent}", "", text)))
        return found

    def code_spans(self):
        return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", self.prose)]

    def bold_spans(self):
        return [" ".join(span.split()) for span in re.findall(r"\*\*([^*]+)\*\*", self.prose)]

    def links(self):
        """The targets of links and pictures, less those on the web."""
        targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]+`", "", self.prose))
        return [target for target in targets if "://" not in target]

    def anchors(self):
        """As GitHub makes them from the headings."""
        found = set()
        for heading in re.findall(r"(?m)^#+ (.*)$", self.prose):
            anchor = first = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            repeats = 0
            while anchor in found:
                repeats += 1
                anchor = f"{first}-{repeats}"
            found.add(anchor)
        return found

    def broken_links(self):
        return [link for link in self.links() if not self._leads_somewhere(link)]

    def _leads_somewhere(self, link):
        name, _, anchor = link.partition("#")
        target = self.path.parent / name if name else self.path
        return target.exists() and (not anchor or anchor in Page(target).anchors())


def manual():
    return [Page(path) for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]]
