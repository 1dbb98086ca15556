"""Installed away from the checkout, the command serves a playable game and needs no other host."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from ranchtable.core.build import build_name
from tests.browser.abilene import click_action, head_for_town
from tests.support.playing import ROOT
from tests.support.serving import serving_by_command

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def on_a_machine_without_a_compiler(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    for name in ("PYTHONPATH", "RANCHTABLE_COMPILE"):
        monkeypatch.delenv(name, raising=False)


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def as_a_wheel(folder):
    """The one that `make test` has built, since compiling takes minutes."""
    if "RANCHTABLE_WHEEL" in os.environ:
        return next(Path(os.environ["RANCHTABLE_WHEEL"]).glob("*.whl"))
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def as_a_git_url(folder):
    """A repository of the working tree, so that uncommitted changes are tested too."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Copy"]):
        run(*git, *command, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [as_a_wheel, as_a_git_url])
def test_an_installed_copy_serves_a_playable_game(package, tmp_path, db, visit):
    (source := tmp_path / "source").mkdir()
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    tools = tmp_path / "venv" / "bin"
    # The wheel shows that the dependencies are declared, so the git URL borrows ours.
    borrows = package is as_a_git_url
    flags = ["--no-deps"] if borrows else ["--constraint", ROOT / "requirements.lock"]
    run(tools / "pip", "install", "--no-compile", *flags, package(source), cwd=tmp_path)
    if borrows:
        packages = next(tmp_path.glob("venv/lib/*/site-packages"))
        (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    shutil.rmtree(source)

    is_prebuilt = package is as_a_wheel and "RANCHTABLE_WHEEL" in os.environ
    build = build_name() if is_prebuilt else "uncompiled build"
    assert f"({build})" in run(tools / "ranchtable", "--version", cwd=tmp_path)

    anna = visit()
    with serving_by_command(db, command=[tools / "ranchtable"]) as site:
        anna.open(site, site.new_table("abilene", [None, "heuristic"], herds_to_end=1))
        anna.play_to_the_end(click_action, head_for_town)
        assert (
            anna.page.evaluate("[...document.fonts].filter(f => f.status == 'loaded').length") > 1
        )
    story = run(
        tools / "ranchtable",
        "play",
        "abilene",
        "--seats",
        "random,search:5it",
        "--option",
        "herds_to_end=1",
        cwd=tmp_path,
    )
    assert "The game is over." in story


@pytest.mark.parametrize(
    ("wish", "cause"), [("require", "could not be compiled"), ("yes", "may be require or off")]
)
def test_a_build_stops_if_it_cannot_do_as_it_is_told(wish, cause, tmp_path, monkeypatch):
    monkeypatch.setenv("RANCHTABLE_COMPILE", wish)
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode
    assert cause in done.stdout + done.stderr
