"""Where a note opens."""

import pytest

from tests.browser.pages import SMALL_PHONE, TABLET

pytestmark = pytest.mark.slow

SIDEWAYS = {**SMALL_PHONE, "viewport": {"width": 740, "height": 360}}

# Opens the note of everything in sight, and tells on which side it is, or what is wrong with it.
ASK_ABOUT_EVERYTHING = """async () => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); // The board settles.
  const found = [];
  const holds = (box, { x, y }, slack = 0) =>
    Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= slack;
  const middle = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const subject of document.querySelectorAll("[data-explained=tap]")) {
    const { x, y } = middle(subject.getBoundingClientRect());
    if (!subject.contains(document.elementFromPoint(x, y))) continue;
    subject.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((done) => setTimeout(done));
    const note = document.querySelector(".explanation");
    const [about, paper, tip] = [subject, note, note.querySelector(".note-tip")]
      .map((each) => each.getBoundingClientRect());
    const corners = [paper, { x: paper.right, y: paper.bottom }];
    const fault =
      (corners.some((corner) => !holds(screen, corner)) && "cut off") ||
      (holds(paper, middle(about)) && "covering") ||
      (!holds(about, middle(tip), 16) && "pointing elsewhere");
    found.push(fault ? `${fault}: ${note.textContent}` : note.dataset.side);
  }
  return found;
}"""


@pytest.mark.parametrize(
    "device", [SMALL_PHONE, SIDEWAYS, TABLET], ids=["phone", "sideways", "tablet"]
)
def test_every_note_is_on_the_screen_and_points_at_its_subject(site, visit_plainly, device):
    anna = visit_plainly(device)
    anna.open(site, site.new_table("ranch-greenhorn", [None, None]))
    sides = set(anna.page.evaluate(ASK_ABOUT_EVERYTHING))
    assert {"top", "bottom"} <= sides <= {"top", "bottom", "left", "right"}
