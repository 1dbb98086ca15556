"""A newcomer who taps where the guide's hand points, and knows nothing else of the page."""

from tests.support.serving import NAMES

# Resolves once the page wants a tap other than the last one, and has stopped moving.
NEXT_TAP = """async (last) => {
  const one = (selector) => document.querySelector(selector);
  const box = (selector) => one(selector)?.getBoundingClientRect();
  const covers = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  function look() {
    if (!one(".table[aria-busy=false]")) return null;
    if (!one(".coach")) return { over: true };
    const at = box(".guide-hand") ?? box("[data-do=read-on]");
    const version = one(".table").dataset.version;
    return at && { x: at.x + at.width / 2, y: at.y + at.height / 2, version };
  }
  for (let before, end = Date.now() + 30000; Date.now() < end; ) {
    await new Promise((go) => setTimeout(() => requestAnimationFrame(go), 20));
    const now = look(), key = JSON.stringify(now);
    if (now?.over) return now;
    if (now && key === before && key !== last) {
      const coach = box(".coach"), hit = document.elementFromPoint(now.x, now.y);
      const thing = hit?.closest("button, [role=button]");
      const faults = [
        !thing && "nothing to tap is there",
        one(".guide-hand") && thing && covers(coach, thing.getBoundingClientRect())
          && "the card covers the target",
        covers(coach, box(".prompt")) && "the card covers the prompt",
        document.documentElement.scrollWidth > innerWidth && "the page scrolls sideways",
      ];
      const text = one(".coach p").textContent;
      return { ...now, key, text, lit: !!one(".spotlight"), faults: faults.filter(Boolean) };
    }
    before = key;
  }
  throw new Error(`The guide points at nothing new: ${one(".coach")?.textContent}`);
}"""


def begin(visitor, site, mode):
    access = site.call("POST", "/guides", json={"mode": mode, "name": NAMES[0]}).json()
    visitor.page.goto(f"{site.url}/table/{access['table']}#owner={site.owner_token}")
    visitor.page.wait_for_selector(".coach")


def taps(visitor):
    """Yields each tap that the guide asks for, and then makes it at that very point."""
    page, last = visitor.page, None
    while not (tap := page.evaluate(NEXT_TAP, last)).get("over"):
        yield tap
        (page.touchscreen.tap if visitor.has_touch else page.mouse.click)(tap["x"], tap["y"])
        last = tap["key"]
