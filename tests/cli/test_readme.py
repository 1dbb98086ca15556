"""The READMEs' commands, run as they are written. tests/core/test_contract.py runs the Python."""

import os
import re
import shlex
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from tempfile import mkdtemp

import pytest

from ranchtable.server.client_files import CLIENT
from tests.support.command import ranchtable
from tests.support.playing import ROOT
from tests.support.serving import HTTP, serving_by_command

READMES = "\n".join(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("README*.md")))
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
        check_installer(program, *arguments)
    elif arguments[:1] in ((), ("serve",)):
        check_server(arguments)
    else:
        status, out, err = ranchtable(*arguments, typed=ANSWERS)
        assert (status, bool(out), "Crashed" in err) == (0, True, False), (arguments, err)
        for flag, value in pairwise(arguments):
            assert flag not in ("--save", "--report", "--csv") or Path(value).exists()


def check_installer(program, *arguments):
    """Runs it in the checkout. What it installs must serve, with only the libraries it brought."""
    tool, home = Path(sys.executable).with_name(program), Path(mkdtemp(dir=Path.cwd()))
    assert tool.exists(), f"{program} is not among the tools in pyproject.toml"
    variables = {
        **os.environ,
        **dict.fromkeys(("PIPX_HOME", "PIPX_MAN_DIR", "UV_TOOL_DIR"), home / "tools"),
        **dict.fromkeys(("PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"), home / "bin"),
        **dict.fromkeys(("PIP_CONSTRAINT", "UV_CONSTRAINT"), ROOT / "requirements.lock"),
        **dict.fromkeys(("PIPX_DEFAULT_PYTHON", "UV_PYTHON"), sys.executable),
        "PATH": f"{tool.parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": "",
        # `make test` compiles, and tests/browser/test_installing.py builds a client.
        "RANCHTABLE_COMPILE": "off",
        "RANCHTABLE_CLIENT": CLIENT,
    }
    assert subprocess.run([tool, *arguments], cwd=ROOT, env=variables).returncode == 0
    command = home / "bin" / "ranchtable"
    assert command.exists(), "it has installed no command"
    with serving_by_command(home / "games.db", command=[command]) as site:
        assert "<title>Ranchtable" in HTTP.get(site.url).raise_for_status().text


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
        "```sh\nuv tool instal .\n```",
        "```sh\nuv tool list\n```",
    ],
)
def test_a_command_that_does_not_work_is_found(text):
    (command,) = commands_in(text)
    with pytest.raises(AssertionError):
        check(*command)
