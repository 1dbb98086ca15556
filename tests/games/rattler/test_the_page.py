"""Follows docs/adding-a-game.md in a scratch checkout, so that no other test meets Rattler."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ranchtable
from tests.support.playing import ROOT

PAGE = ROOT / "docs" / "adding-a-game.md"
BLOCKS = re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


def file_and_code(block):
    """A block of Python begins with a comment that names its file."""
    comment, code = block.split("\n", 1)
    return comment.removeprefix("# "), code


def check_out(folder):
    """The package is the imported one, so with a wheel the example runs on the compiled core."""
    unneeded = shutil.ignore_patterns("client", "*.pyc.*")  # The last are half-written caches.
    shutil.copytree(ranchtable.__path__[0], folder / "src" / "ranchtable", ignore=unneeded)
    for part in ("conformance", "records", "support", "text"):
        shutil.copytree(ROOT / "tests" / part, folder / "tests" / part, ignore=unneeded)
    for part in ("docs", "examples", "pyproject.toml", "web"):
        (folder / part).symlink_to(ROOT / part)


def run(command, folder):
    paths = {"PATH": Path(sys.executable).parent, "PYTHONPATH": folder / "src"}
    first = {name: f"{path}{os.pathsep}{os.environ.get(name, '')}" for name, path in paths.items()}
    environment = os.environ | first | {"LANGUAGE": "en", "PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(
        command.split(), cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


@pytest.mark.slow
def test_following_the_page_gives_a_mode_that_conforms(tmp_path):
    check_out(tmp_path)
    printed = []
    for language, block in BLOCKS:
        if language == "sh":
            printed += [run(command, tmp_path) for command in block.splitlines()]
        elif not block.startswith("# examples/"):
            name, code = file_and_code(block)
            (tmp_path / name).parent.mkdir(exist_ok=True)
            with (tmp_path / name).open("a", encoding="utf-8") as file:
                file.write(code)

    _, story, _, suite, figures = printed
    assert "digs in mine" in story
    assert "snakes: [" in story
    assert int(re.search(r"(\d+) passed, \d+ deselected", suite)[1]) > 30
    assert json.loads(figures)["win_share_by_bot"][0] > 0.6
    assert "rattler" not in ranchtable.modes()


def test_the_excerpts_are_the_examples_own_lines():
    excerpts = [file_and_code(block) for _, block in BLOCKS if block.startswith("# examples/")]
    assert excerpts
    for name, code in excerpts:
        assert code in (ROOT / name).read_text(encoding="utf-8")


def test_the_links_lead_somewhere():
    links = re.findall(r"\]\(([^)#]+)", PAGE.read_text(encoding="utf-8"))
    assert links
    assert [link for link in links if not (PAGE.parent / link).exists()] == []
