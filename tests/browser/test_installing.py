"""Installed away from the checkout, the command plays and serves every mode, from no other host."""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import pytest

import ranchtable
from ranchtable.core.build import build_name
from ranchtable.server.client_files import CLIENT
from tests.support.playing import ROOT
from tests.support.serving import serving_by_command

pytestmark = pytest.mark.slow

# The installed script runs for each mode in one process, since starting takes longer than a game.
# The search needs the weights that the package must bring along.
PLAY_EACH = """
import runpy, sys

script, *modes = sys.argv[1:]
for mode in modes:
    sys.argv = [script, "play", mode, "--seats", "heuristic,search:1it", "--save", f"{mode}.json"]
    try:
        runpy.run_path(script, run_name="__main__")
    except SystemExit as leaving:
        assert not leaving.code, mode
"""


@pytest.fixture(autouse=True)
def on_a_machine_without_a_compiler(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    monkeypatch.setenv("PIP_COMPILE", "0")  # Unlike the flag, this reaches the build's own tools.
    for name in ("PYTHONPATH", "RANCHTABLE_COMPILE", "RANCHTABLE_CLIENT"):
        monkeypatch.delenv(name, raising=False)


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def as_a_wheel(folder):
    """The one that `make test` has built, since compiling takes minutes."""
    if "RANCHTABLE_WHEEL" in os.environ:
        return next(Path(os.environ["RANCHTABLE_WHEEL"]).glob("*.whl"))
    with patch.dict(os.environ, RANCHTABLE_CLIENT=str(CLIENT)):
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def as_a_git_url(folder):
    """A repository of the working tree, so that uncommitted changes are tested too.

    This is the one installation that builds its own client, as a player's does.
    """
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Copy"]):
        run(*git, *command, cwd=folder)
    return f"git+{folder.as_uri()}"


def installed(package, folder):
    """The command, in a new environment with our libraries. test_readme.py installs its own."""
    (source := folder / "source").mkdir()
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    pip = [sys.executable, "-m", "pip", "--python", "venv", "--disable-pip-version-check"]
    run(*pip, "install", "--no-deps", package(source), cwd=folder)
    packages = next(folder.glob("venv/lib/*/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    shutil.rmtree(source)
    return folder / "venv" / "bin" / "ranchtable"


@pytest.mark.parametrize("package", [as_a_wheel, as_a_git_url])
def test_an_installed_copy_plays_every_mode(package, tmp_path, db, visit_plainly):
    command = installed(package, tmp_path)
    is_prebuilt = package is as_a_wheel and "RANCHTABLE_WHEEL" in os.environ
    build = build_name() if is_prebuilt else "uncompiled build"
    assert f"({build})" in run(command, "--version", cwd=tmp_path)

    run(command.with_name("python"), "-c", PLAY_EACH, command, *ranchtable.modes(), cwd=tmp_path)
    for mode in ranchtable.modes():
        assert ranchtable.Record.load(tmp_path / f"{mode}.json").replay().is_over()

    anna = visit_plainly()
    with serving_by_command(db, command=[command]) as site:
        for mode in ranchtable.modes():
            scene = import_module(f"tests.browser.{ranchtable.load(mode).family}")
            anna.open(site, site.new_table(mode, [None, "heuristic"]))
            anna.answer(scene.click_action, min)  # It waits until the game has moved on.
            assert anna.position["view"]["mode"] == mode
        fonts = "[...document.fonts].filter(f => f.status == 'loaded').length"
        assert anna.page.evaluate(fonts) > 1


@pytest.mark.parametrize(
    ("wish", "cause"), [("require", "could not be compiled"), ("yes", "may be require or off")]
)
def test_a_build_stops_if_it_cannot_do_as_it_is_told(wish, cause, tmp_path, monkeypatch):
    monkeypatch.setenv("RANCHTABLE_COMPILE", wish)
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode
    assert cause in done.stdout + done.stderr
