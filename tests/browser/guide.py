"""A newcomer who taps where the guide's hand points, and knows nothing else of the page."""

# Resolves once the page wants a tap other than the last one, and has stopped moving.
NEXT_TAP = """async (last) => {
  const one = (selector) => document.querySelector(selector);
  const box = (selector) => one(selector)?.getBoundingClientRect();
  const covers = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const words = (selector) => [...document.querySelectorAll(selector)].flatMap((each) => {
    const range = new Range();
    range.selectNodeContents(each);
    return [...range.getClientRects()];
  });
  const glove = () => box(".guide-hand g");
  function look() {
    if (!one(".table[aria-busy=false]")) return null;
    if (!one(".coach")) return { over: true };
    const at = box(".guide-hand") ?? box("[data-do=read-on]");
    return at && { x: at.x + at.width / 2, y: at.y + at.height / 2 };
  }
  for (let before, end = Date.now() + 30000; Date.now() < end; ) {
    await new Promise((go) => setTimeout(() => requestAnimationFrame(go), 20));
    const now = look();
    if (now?.over) return now;
    const thing = now && document.elementFromPoint(now.x, now.y)?.closest("button, [role=button]");
    const { field, card, action, do: verb } = thing?.dataset ?? {};
    const key = [one(".table")?.dataset.version, field, card, action, verb].join();
    const spot = JSON.stringify([now, key]);
    if (thing && spot === before && key !== last) {
      const coach = box(".coach");
      const faults = [
        one(".guide-hand") && covers(coach, thing.getBoundingClientRect())
          && "the card covers the target",
        covers(coach, box(".prompt")) && "the card covers the prompt",
        one(".guide-hand") && words(".prompt > p, .coach p").some((line) => covers(line, glove()))
          && "the hand covers words",
        document.documentElement.scrollWidth > innerWidth && "the page scrolls sideways",
        one(".table").scrollHeight > one(".table").clientHeight + 1 && "the table scrolls",
      ];
      const text = one(".coach p").textContent;
      return { ...now, key, text, lit: !!one(".spotlight"), faults: faults.filter(Boolean) };
    }
    before = spot;
  }
  throw new Error(`The guide points at nothing new: ${one(".coach")?.textContent}`);
}"""


def begin(visitor, site, mode):
    access = site.new_guide(mode)
    visitor.page.goto(f"{site.url}/table/{access['table']}#owner={site.owner_token}")
    visitor.page.wait_for_selector(".coach")


def taps(visitor):
    """Yields each tap that the guide asks for, and then makes it at that very point."""
    page, last = visitor.page, None
    while not (tap := page.evaluate(NEXT_TAP, last)).get("over"):
        yield tap
        visitor.tap_at(tap["x"], tap["y"])
        last = tap["key"]
