"""A player who asks for a hint and taps where the hand points."""

# Resolves once the hand has come to rest on something new, or the move is made.
NEXT_TAP = """async ([version, last]) => {
  const one = (selector) => document.querySelector(selector);
  for (let before, end = Date.now() + 10000; Date.now() < end; ) {
    await new Promise((go) => setTimeout(() => requestAnimationFrame(go), 40));
    if (one(".table").dataset.version != version) return null;
    const at = (one("[data-do=skip]") ?? one(".guide-hand"))?.getBoundingClientRect();
    const [x, y] = at ? [at.x + at.width / 2, at.y + at.height / 2] : [-1, -1];
    const thing = document.elementFromPoint(x, y)?.closest("button, input, [role=button]");
    const key = thing && JSON.stringify([thing.dataset, thing.value, thing.ariaLabel]);
    const spot = JSON.stringify([x, y, key]);
    if (thing && spot === before && key !== last) return { x, y, key };
    before = spot;
  }
  throw new Error(`The hand points at nothing new: ${one(".prompt").textContent}`);
}"""


def follow_the_hand(visitor):
    page, version, last = visitor.page, visitor.position["version"], None
    while tap := page.evaluate(NEXT_TAP, [version, last]):
        visitor.tap_at(tap["x"], tap["y"])
        last = tap["key"]
