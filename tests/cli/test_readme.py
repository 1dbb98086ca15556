"""The READMEs' commands, run as they are written. tests/core/test_contract.py runs the Python."""

import os
import re
import shlex
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from tests.support.command import ranchtable
from tests.support.playing import ROOT
from tests.support.serving import HTTP

READMES = "\n".join(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("README*.md")))
# They take minutes. tests/browser/test_installing.py installs the same package with pip.
INSTALLERS = {("pipx", "install", "."), ("uv", "tool", "install", ".")}
# Whatever a person is asked, one of these answers it. The game is left when they run out.
ANSWERS = ["1", "2", "3", "1"] * 5

# The command, but that it gets a free port on loopback when it asks for every address.
ON_LOOPBACK = """
import socket
from ranchtable.cli import main

def bind(self, address, bind=socket.socket.bind):
    assert address[0] in ("127.0.0.1", "0.0.0.0"), address
    bind(self, ("127.0.0.1", 0))

socket.socket.bind = bind
main()
"""


def commands_in(text):
    """Each line of a block that is not Python, and each command within a sentence, once."""
    found = []
    for language, block, span in re.findall(r"```(\w*)\n(.*?)```|`([^`]+)`", text, re.DOTALL):
        if block and language != "python":
            found += block.splitlines()
        elif re.match(r"ranchtable(\s|$)|make\s", span):
            found.append(span)
    words = (tuple(shlex.split(line, comments=True)) for line in found)
    return list(dict.fromkeys(filter(None, words)))


def check(program, *arguments):
    if program == "make":
        assert re.search(rf"^{arguments[0]}:", (ROOT / "Makefile").read_text(), re.MULTILINE)
    elif program != "ranchtable":
        assert (program, *arguments) in INSTALLERS
    elif arguments[:1] in ((), ("serve",)):
        check_server(arguments)
    else:
        status, out, err = ranchtable(*arguments, typed=ANSWERS)
        assert (status, bool(out), "Crashed" in err) == (0, True, False), (arguments, err)
        for flag, value in pairwise(arguments):
            assert flag not in ("--save", "--report", "--csv") or Path(value).exists()


def check_server(arguments):
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(Path.cwd()))
    variables = os.environ | home | {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
    command = [sys.executable, "-c", ON_LOOPBACK, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables) as server:
        try:
            links = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout)
            link = next(filter(None, links), None)
            assert link, arguments
            assert "<title>Ranchtable" in HTTP.get(link[0]).raise_for_status().text
        finally:
            server.terminate()
        assert server.wait(60) == 0


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_every_command_works_in_the_order_given():
    commands = commands_in(READMES)
    assert {("ranchtable",), ("make", "play"), ("make", "test")} < set(commands)
    for command in commands:
        check(*command)


@pytest.mark.parametrize(
    "text",
    [
        "```sh\nranchtable play abilene --players 2  # comment\n```",
        "Run `ranchtable replay\nmissing.json` next.",
        "```\nranchtabel modes\n```",
        "Type `make dinner`.",
    ],
)
def test_a_command_that_does_not_work_is_found(text):
    (command,) = commands_in(text)
    with pytest.raises(AssertionError):
        check(*command)
