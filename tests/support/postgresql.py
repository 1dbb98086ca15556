"""A real PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
from sqlalchemy import URL

from scripts import programs
from tests.support.waiting import eventually

PASSWORD = "saddle@bag"


class PostgreSQL:
    def __init__(self, folder, settings):
        self._settings = [f"--{name}={value}" for name, value in settings.items()]
        self._data = folder / "data"
        self._names = (f"games_{number}" for number in count())
        libraries = os.pathsep.join(map(str, programs.UNPACKED.glob("usr/lib/*-linux-*")))
        self._options = {"cwd": folder, "env": {"LD_LIBRARY_PATH": libraries or "/usr/lib"}}
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
            self._options["user"] = "nobody"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        (folder / "password").write_text(PASSWORD)
        flags = "-U ranch -E UTF8 --no-locale --no-sync -A scram-sha-256 --pwfile password"
        command = [programs.postgresql() / "initdb", self._data, *flags.split()]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._options)

    def start(self):
        flags = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c log_min_messages=panic"
        command = [programs.postgresql() / "postgres", "-D", self._data, *flags.split()]
        self._process = subprocess.Popen([*command, *self._settings], **self._options)
        eventually(self._answers)

    def crash(self):
        """It stops without a checkpoint, and recovers from its log at the next start."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    @contextmanager
    def away(self):
        self.crash()
        try:
            yield
        finally:
            self.start()

    def url(self, name):
        return URL.create("postgresql", "ranch", PASSWORD, "127.0.0.1", self.port, name)

    def new_database(self, options=""):
        execute(self.url("postgres"), f"CREATE DATABASE {(name := next(self._names))} {options}")
        return self.url(name)

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL did not start"
        try:
            execute(self.url("postgres"), "SELECT 1")
        except psycopg.OperationalError:
            return False
        return True


def as_typed(url):
    return url.render_as_string(hide_password=False)


def execute(url, statement):
    with psycopg.connect(as_typed(url), autocommit=True) as connection:
        connection.execute(statement)


@contextmanager
def running_postgresql(**settings):
    with TemporaryDirectory() as folder:
        server = PostgreSQL(Path(folder), settings)
        server.start()
        try:
            yield server
        finally:
            server.crash()
