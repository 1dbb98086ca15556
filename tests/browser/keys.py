"""Reaching a control as somebody does who sees the page and has only a keyboard."""

MOST_PRESSES = 40

NEXT_KEY = """(target) => {
  const focus = document.activeElement;
  if (focus === target) return target.type === "radio" ? "Space" : "Enter";
  if (target.type === "radio" && focus.name === target.name) return "ArrowRight";
  if (!target.closest("[data-arrows]")?.contains(focus)) {
    const isAhead = focus.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    return isAhead ? "Tab" : "Shift+Tab";
  }
  const [from, to] = [focus, target].map((each) => each.getBoundingClientRect());
  const x = to.left + to.right - from.left - from.right;
  const y = to.top + to.bottom - from.top - from.bottom;
  const way = Math.abs(x) > Math.abs(y) ? (x > 0 ? "Right" : "Left") : y > 0 ? "Down" : "Up";
  return `${target.matches(".hotspot:not(.live)") ? "Shift+" : ""}Arrow${way}`;
}"""
REPORT_A_LOST_FOCUS = """addEventListener("keydown", ({ target }) => {
  if (target === document.body && document.querySelector(".table")) console.error("focus lost");
}, true)"""


def press(page, target):
    """Goes to the element and presses it. Returns the number of keys that this took."""
    element, pressed = target.element_handle(), []
    while len(pressed) < MOST_PRESSES:
        pressed.append(element.evaluate(NEXT_KEY))
        page.keyboard.press(pressed[-1])
        if pressed[-1] in ("Enter", "Space"):
            return len(pressed)
    raise AssertionError(f"{target} is not reached with {pressed}")


def take_up(visitor):
    """From here on the visitor uses only keys, and it is a fault if the focus is ever lost."""
    visitor.uses_keys = True
    if visitor.page.locator(":focus").count() == 0:
        visitor.page.keyboard.press("Tab")
    visitor.page.evaluate(REPORT_A_LOST_FOCUS)
