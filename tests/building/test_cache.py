"""A compiled engine is used again only if nothing has changed that it was made from."""

import pytest

from scripts import caching

LIBRARY = "ranchtable/core/state.so"


@pytest.fixture
def build(tmp_path):
    """Returns the library, which holds the number of the compilation that has made it."""
    script, source = tmp_path / "compiling.py", tmp_path / "src"
    script.touch()
    for name in ("__init__", "core/state", "core/errors", "server/app"):
        (module := source / "ranchtable" / f"{name}.py").parent.mkdir(parents=True, exist_ok=True)
        module.touch()
    numbers = iter(range(1, 100))

    def compile_():
        (source / LIBRARY).write_text(str(next(numbers)))
        return [source / LIBRARY]

    def run():
        (source / LIBRARY).unlink(missing_ok=True)
        (library,) = caching.cached(compile_, script, source, tmp_path / "cache")
        assert library == source / LIBRARY
        return int(library.read_text())

    return run


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ("src/ranchtable/core/state.py", 2),
        ("src/ranchtable/core/errors.py", 2),
        ("src/ranchtable/core/new.py", 2),
        ("src/ranchtable/__init__.py", 2),
        ("compiling.py", 2),
        ("src/ranchtable/server/app.py", 1),
    ],
)
def test_it_is_compiled_again_after_a_change_that_can_reach_it(build, tmp_path, changed, expected):
    assert build() == 1
    with (tmp_path / changed).open("a") as file:
        file.write("# Moo\n")
    assert [build(), build()] == [expected] * 2


@pytest.mark.parametrize(("name", "value"), [("CC", "no-such-compiler"), ("CFLAGS", "-O3")])
def test_it_is_compiled_again_with_other_tools(build, monkeypatch, name, value):
    build()
    monkeypatch.setenv(name, value)
    assert build() == 2


def test_a_damaged_archive_is_replaced(build, tmp_path):
    build()
    (archive,) = (tmp_path / "cache").iterdir()
    archive.write_bytes(archive.read_bytes().replace(b".so1", b".so7"))
    assert [build(), build()] == [2, 2]
    archive.write_bytes(archive.read_bytes()[:50])
    assert [build(), build()] == [3, 3]


def test_a_cache_that_cannot_be_written_stops_no_build(build, tmp_path):
    (tmp_path / "cache").touch()
    assert [build(), build()] == [1, 2]


def test_the_cache_does_not_grow_for_ever(build, tmp_path, monkeypatch):
    monkeypatch.setattr(caching, "MOST_KEPT", 2)
    for level in range(4):
        monkeypatch.setenv("CFLAGS", f"-O{level}")
        build()
    assert len(list((tmp_path / "cache").iterdir())) == 2
