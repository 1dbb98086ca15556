"""Chromium, and a page that is used as a person uses it."""

import json
import os
from collections import Counter
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from ranchtable import Record
from scripts.chromium import on_path

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# Names for loopback. Under them, a browser treats the server as it treats another machine.
HOME_NAME, PUBLIC_NAME = "ranch.local", "games.example.org"

# Two test processes, their servers and their browsers may share two cores.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = on_path() or playwright.chromium.executable_path
        names = ",".join(f"MAP {name} 127.0.0.1" for name in (HOME_NAME, PUBLIC_NAME))
        options = {"executable_path": path, "args": [f"--host-resolver-rules={names}"]}
        yield playwright.chromium.launch(**options) if os.access(path, os.X_OK) else None


class Visitor:
    """One browser profile with one page. `faults` collects what no page may ever do."""

    def __init__(self, browser, device=DESKTOP, speed="instant", locale="en-US"):
        motion = "reduce" if speed == "instant" else "no-preference"
        self.context = browser.new_context(**device, locale=locale, reduced_motion=motion)
        self.context.set_default_timeout(PATIENCE_MS)
        settings = json.dumps(json.dumps({"speed": speed}))
        self.context.add_init_script(f"localStorage['ranchtable.settings'] ??= {settings}")
        self.page = self.context.new_page()
        self.has_touch = device.get("has_touch", False)
        self.faults = []
        self.position = None
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_console)
        self.page.on("request", self._note_request)
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._note_frame))

    def _note_console(self, message):
        is_about_a_stopped_server = "ERR_CONNECTION" in message.text
        if message.type == "error" and not is_about_a_stopped_server:
            self.faults.append(message.text)

    def _note_request(self, request):
        host = urlsplit(request.url.removeprefix("blob:")).hostname
        if host not in ("127.0.0.1", HOME_NAME, PUBLIC_NAME):
            self.faults.append(f"loaded {request.url} from another host")

    def _note_frame(self, text):
        if (message := json.loads(text))["type"] == "position":
            self.position = message

    def open(self, site, access):
        self.page.goto(f"{site.url}/table/{access['table']}#owner={site.owner_token}")
        self.settle()

    def tap(self, selector):
        """A real click or touch at the element's place, so whatever covers it would get it."""
        target = self.page.locator(selector) if isinstance(selector, str) else selector
        target.tap() if self.has_touch else target.click()

    def settle(self):
        """Waits until the page wants something of a person, or shows the end."""
        self.page.wait_for_selector(
            ".table[aria-busy=false] .prompt.yours, .final-score", state="attached"
        )

    def decision(self):
        due = [each for each in self.position["decisions"] if each["task"]]
        return next((each for each in due if not each["covered"]), due[0])

    @contextmanager
    def moving_on(self):
        """What is done inside must advance the game."""
        version = self.position["version"]
        yield
        self.page.wait_for_selector(f".table:not([data-version='{version}'])")
        self.settle()

    def take_the_screen(self):
        self.tap("[data-do=look]")
        expect(self.page.locator(".hand-over")).to_have_count(0)
        self.settle()

    def answer(self, click_action, choose):
        """Does what the page asks for next. `choose` picks among the legal actions' notation."""
        decision = self.decision()
        if decision["covered"]:
            self.take_the_screen()
            return
        with self.moving_on():
            if decision["task"] == "act":
                click_action(self, choose([move["action"] for move in decision["moves"]]))
            else:
                self.tap(f"[data-do={decision['task'].replace('_', '-')}]")

    def play_to_the_end(self, click_action, choose):
        while not self.position["view"]["over"]:
            self.answer(click_action, choose)
        expect(self.page.locator(".final-score")).to_be_visible()

    def record(self, site):
        table = self.page.url.rsplit("/", 1)[1]
        return Record.from_json(site.call("GET", f"/tables/{table}/record").text)

    def check_the_totals(self, site):
        for seat, score in enumerate(self.record(site).replay().scores()):
            expect(self.page.locator(f"[data-total='{seat}']")).to_have_text(str(score))

    def scrolls_sideways(self):
        width = self.page.viewport_size["width"]
        return self.page.evaluate("document.documentElement.scrollWidth") > width


class Variety:
    """Picks the kind of action that it has used least, so that a game tries them all.

    A verb in `weights` counts that many times for each use.
    """

    def __init__(self, **weights):
        self.used = Counter()
        self._weights = weights

    def __call__(self, actions):
        def wear(action):
            verb = action.split()[0]
            return self.used[verb] * self._weights.get(verb, 1)

        action = min(actions, key=wear)
        self.used[action.split()[0]] += 1
        return action
