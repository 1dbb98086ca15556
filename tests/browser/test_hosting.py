"""Reaching a table from elsewhere: over plain HTTP at home, and through nginx with TLS."""

import io
import os
import re
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from scripts import programs
from tests.browser.company import invite, join, play_together
from tests.browser.pages import DESKTOP, HOME_NAME, PHONE, PUBLIC_NAME
from tests.browser.trail import click_action
from tests.support.playing import ROOT
from tests.support.serving import serving
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def test_an_invitation_on_this_machine_says_how_to_let_others_in(site, visit_plainly):
    anna = visit_plainly()
    assert invite(anna, site.url, "abilene", guests=1).startswith(f"{site.url}/table/")
    expect(anna.page.locator(".reach")).to_contain_text("only on this computer")
    expect(anna.page.locator(".reach")).to_contain_text("--host 0.0.0.0")


def test_at_home_over_plain_http_a_phone_scans_the_code_and_plays(site, visit, visit_plainly):
    anna, ben = visit(), visit_plainly(PHONE, locale="de-DE")
    link = invite(anna, site.url.replace("127.0.0.1", HOME_NAME), "trail", guests=1, seats=2)
    page = anna.page
    withheld = "[isSecureContext, navigator.clipboard, crypto.randomUUID, navigator.serviceWorker]"
    assert not any(page.evaluate(f"{withheld}.map(Boolean)"))
    expect(page.locator(".reach")).to_contain_text("only in your home network")
    page.wait_for_selector(".qr-code path[d^=M]")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    assert code.text == link
    anna.tap("[data-do=copy]")
    expect(page.locator(".share-link")).to_contain_text("Copied.")

    join(ben, code.text, "Ben")
    anna.tap(page.get_by_label("Chat"))
    page.keyboard.press("Control+V")
    expect(page.get_by_label("Your message")).to_have_value(link)
    page.keyboard.press("Escape")
    play_together([anna, ben], click_action, min, until=lambda view: view["turn"] > 3)
    ben.tap(ben.page.get_by_label("Einstellungen"))
    expect(ben.page.get_by_role("dialog")).to_contain_text("nur bei einer https-Adresse")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def proxying(folder, port, *sites):
    """Runs nginx with the configuration on the hosting page."""
    if not programs.nginx():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(programs.missing("nginx"))
    certificate = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={PUBLIC_NAME} -days 1"
    files = "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *f"{certificate} {files}".split()], cwd=folder, check=True)
    (block,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}")
    upstream = "".join(f"server {site.url.removeprefix('http://')};" for site in sites)
    block = block.replace("server 127.0.0.1:8711;", upstream)
    block = block.replace(f"/etc/letsencrypt/live/{PUBLIC_NAME}", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log access.log; {paths} {block} }}"
    )
    command = [programs.nginx(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            eventually(lambda: accepts(port))
            yield folder / "access.log"
        finally:
            process.terminate()


def test_through_nginx_with_tls_friends_play_and_no_token_is_logged(db, tmp_path, visit_plainly):
    port = free_port()
    public = f"https://{PUBLIC_NAME}:{port}"
    anna, ben = (visit_plainly({**DESKTOP, "ignore_https_errors": True}) for _ in range(2))
    with serving(db, public_url=public) as site, proxying(tmp_path, port, site) as log:
        link = invite(anna, f"{public}/#owner={site.owner_token}", "trail", guests=1, seats=2)
        assert link.startswith(f"{public}/table/")
        expect(anna.page.locator(".reach")).to_have_count(0)
        join(ben, link, "Ben")
        play_together([anna, ben], click_action, min, until=lambda view: view["turn"] > 3)
        held = "".join(v.page.evaluate("localStorage['ranchtable.tables']") for v in (anna, ben))
        for visitor in (anna, ben):
            visitor.page.close()
        eventually(lambda: '/socket HTTP/1.1" 101' in log.read_text())
    tokens = {site.owner_token, *re.findall(r'"([\w-]{32})"', held)}
    assert len(tokens) == 5  # The owner's, the host's, the invitation and two seats.
    assert [token for token in tokens if token in log.read_text()] == []
    assert set(re.findall(r'\d "(.*?)" "Mozilla', log.read_text())) == {"-"}  # The referrers.


def devices_at(site):
    return sum(len(table.audience) for table in site.lobby._tables.values())


def test_through_nginx_friends_play_on_two_processes_and_then_on_one(
    shared_db, tmp_path, visit_plainly
):
    port = free_port()
    public = f"https://{PUBLIC_NAME}:{port}"
    anna, ben = both = [visit_plainly({**DESKTOP, "ignore_https_errors": True}) for _ in range(2)]
    with ExitStack() as first, ExitStack() as second:
        stacks = {
            s.enter_context(serving(shared_db, public_url=public)): s for s in (first, second)
        }
        with proxying(tmp_path, port, *stacks):
            join(ben, invite(anna, public, "trail", guests=1, seats=2), "Ben")
            play_together(both, click_action, min, until=lambda view: view["turn"] > 2)
            survivor, busiest = sorted(stacks, key=devices_at)
            stacks[busiest].close()
            eventually(lambda: devices_at(survivor) == 2)
            play_together(both, click_action, min, until=lambda view: view["turn"] > 4)
            for visitor in both:
                visitor.page.close()
