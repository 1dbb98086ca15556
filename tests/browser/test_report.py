"""The lab's report, opened as a file."""

import pytest

import ranchtable
from ranchtable.games import export_pack
from tests.support.simulating import simulated

NAME = "<img src=x onerror=alert(1)>&amp;"


@pytest.mark.slow
def test_it_fits_a_phone_loads_nothing_and_keeps_names_as_text(browser, tmp_path):
    export_pack(tmp_path / "pack", "en", None)
    horses = tmp_path / "pack" / "horses.csv"
    horses.write_bytes(horses.read_bytes().replace(b",Cookie,", f",{NAME},".encode()))
    ours, theirs = (ranchtable.load("ranch-boss", pack=p) for p in (None, tmp_path / "pack"))
    results = simulated(ours, ["random"] * 2, 20, compare=theirs)
    crash = {"game": 1, "variant": "variant", "error": NAME, "record": NAME}
    results.data |= {"bots": [NAME, NAME], "crashed": 1, "crashes": [crash]}
    report = tmp_path / "report.html"
    results.save_report(report)

    with browser.new_page(viewport={"width": 360, "height": 740}) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true; })")
        assert requests == [report.as_uri()]
        assert page.locator("img, script").count() == 0
        assert page.locator(".variant .things th", has_text=NAME).count() == 1
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.locator(".plot:has(circle)").first.bounding_box()["width"] > 300
