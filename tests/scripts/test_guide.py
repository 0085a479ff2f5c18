"""The guide to the two tutorials names only what is there, in both its languages."""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
GUIDES = [DOCS / "tutorials.md", DOCS / "tutoriales.md"]

LINK = re.compile(r"\[([^]]*)]\(([^)]+)\)")
CODE_LINK = re.compile(r"\[`([^`]+)`]\((\.\./src/[^)]+)\)")
COMMAND = re.compile(r"^\./play (.*)", re.MULTILINE)
PATH = re.compile(r"\b(?:examples|scripts)/[\w.-]+")


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def declares(source: Path, name: str) -> bool:
    """A .cpp file must have the whole name; a header, the class and its member."""
    code = re.sub(r'//.*|"[^"\n]*"', "", source.read_text())
    parts = [name] if source.suffix == ".cpp" else name.split("::")
    # What is declared follows a type or a keyword, and what is only used seldom does.
    return all(re.search(rf"[\w>&*] (?<!return ){re.escape(part)}(?!\w)", code) for part in parts)


def gone_from(text: str, page: Path) -> list[str]:
    """The files, headings and names in `text` that no longer exist."""
    gone = [path for path in PATH.findall(text) if not (ROOT / path).exists()]
    for _, target in LINK.findall(text):
        file, _, anchor = target.partition("#")
        path = DOCS / file if file else page
        if not path.exists() or (anchor and anchor not in anchors_of(path)):
            gone.append(target)
    for name, file in CODE_LINK.findall(text):
        if (DOCS / file).exists() and not declares(DOCS / file, name):
            gone.append(name)
    return gone


def ideas_of(guide: Path) -> list[str]:
    return [part.split("\n## ")[0] for part in guide.read_text().split("\n### ")[1:]]


class Guide(unittest.TestCase):
    def test_it_names_nothing_that_is_gone(self) -> None:
        for guide in GUIDES:
            self.assertEqual(gone_from(guide.read_text(), guide), [], guide.name)

    def test_what_is_gone_is_noticed(self) -> None:
        text = """examples/gone.replay ![a](images/gone.png) [a](rules.md#gone) [a](rules.md#extras)
            [`Game::gone`](../src/core/game.cpp) [`Game::step`](../src/core/game.cpp)
            [`make_move`](../src/core/game.cpp) [`pantalla`](../src/core/board.hpp)"""
        files = ["examples/gone.replay", "images/gone.png", "rules.md#gone"]
        self.assertEqual(
            gone_from(text, GUIDES[0]), [*files, "Game::gone", "make_move", "pantalla"]
        )

    def test_each_idea_has_the_same_code_and_commands_in_both_languages_and_a_picture(self) -> None:
        english, spanish = map(ideas_of, GUIDES)
        self.assertGreater(len(english), 20)
        for idea, translation in zip(english, spanish, strict=True):
            for pattern in (CODE_LINK, COMMAND):
                self.assertTrue(pattern.search(idea), idea)
                self.assertEqual(
                    pattern.findall(translation.replace(" --lang es", "")), pattern.findall(idea)
                )
            self.assertIn("](images/", idea)
            self.assertIn("](images/", translation)

    def test_the_header_of_all_that_it_names_gives_its_source(self) -> None:
        sources = {DOCS / file for _, file in CODE_LINK.findall(GUIDES[0].read_text())}
        for source in sources:
            header = source.with_suffix(".hpp")
            text = (header if header.exists() else source).read_text()
            self.assertTrue(re.search(r"// Sources?: .*(Con Clase|XSnake)", text), source)

    def test_its_commands_work(self) -> None:
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (home / "examples").symlink_to(ROOT / "examples")
        for command in COMMAND.findall(GUIDES[0].read_text()):
            words = shlex.split(command)
            result = subprocess.run(
                [os.environ["SERPIENTE_PROGRAM"], *words]
                + (["--screenshot", "picture.png"] if words[0] == "replay" else []),
                cwd=home,
                env={"HOME": str(home)},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                check=False,
            )
            if words[0] == "play":  # It gets as far as opening its window.
                self.assertIn("there is no display", result.stderr, command)
            else:
                self.assertEqual((result.returncode, result.stderr), (0, ""), command)
