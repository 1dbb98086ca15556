"""Runs the `ranchtable` command in this process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from ranchtable.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


def ranchtable(*arguments, typed=()):
    """`typed` has the lines that a person enters."""
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["ranchtable", *map(str, arguments)]),
        patch.object(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed))),
        patch.dict("os.environ", LC_ALL="C", COLUMNS="100"),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
            status = 0
        except SystemExit as leaving:
            status = leaving.code or 0
    return Result(status, out.getvalue(), err.getvalue())


def refusal(*arguments):
    """The message with which the command refuses, as it must: one line, and status 2."""
    status, out, err = ranchtable(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1), err
    return err
