import pytest

from tests.games.horses.sheets import SHEET, zipped

SEATS = [{"name": "Anna", "colour": "red"}, {"name": "Ben", "colour": "blue"}]


def check(site, name, content):
    return site.call("POST", "/packs/check", params={"name": name}, content=content)


def test_an_uploaded_zip_becomes_the_tables_cards_and_the_rematchs(site):
    pack = check(site, "ours.zip", zipped({"ours/horses.csv": SHEET})).json()["pack"]
    access = site.new_table("trail-cowboy", ["random"] * 2, pack=pack)
    with site.sit(access) as watcher:
        while not watcher.position["view"]["over"]:
            watcher.until("position")
    again = site.call("POST", f"/tables/{access['table']}/rematch", access["host_token"]).json()
    for table in (access, again):
        with site.sit(table) as watcher:
            assert watcher.welcome["content"]["horses"] == pack["horses"]


def test_a_pack_over_the_limit_is_refused_packed_or_unpacked(site):
    assert check(site, "horses.csv", b"x" * 3_000_000).status_code == 413
    for name, content in [
        ("horses.csv", b"x" * 1_000_001),
        ("bomb.zip", zipped({"horses.csv": "x" * 5_000_000})),
    ]:
        reply = check(site, name, content).json()
        assert reply["pack"] is None
        assert [problem["key"] for problem in reply["problems"]] == ["pack-too-large"]


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        (".", "pack: Input should be a valid dictionary"),
        ({"version": 1, "horses": []}, "The pack has a mistake"),
    ],
)
def test_a_tables_pack_is_checked_again_and_is_never_a_path(site, pack, cause):
    reply = site.call(
        "POST", "/tables", json={"mode": "trail-junior", "seats": SEATS, "pack": pack}
    )
    assert cause in reply.json()["text"]
