"""Boards under real touches, which the browser itself turns into pointer events or gestures."""

import pytest

from tests.browser.pages import PHONE

pytestmark = pytest.mark.slow

BOARD = ".board > svg[role=group]"
# The point of the drawing that lies at this point of the screen, and the drawing's scale.
UNDER = """(board, [x, y]) => {
  const matrix = board.getScreenCTM(), point = new DOMPoint(x, y).matrixTransform(matrix.inverse());
  return { x: point.x, y: point.y, scale: matrix.a };
}"""


def test_a_board_follows_the_fingers_and_a_gesture_makes_no_move(site, visit_plainly):
    anna = visit_plainly(PHONE)
    page, board = anna.page, anna.page.locator(BOARD)
    anna.open(site, site.new_table("abilene", [None, "heuristic"]))
    box = board.bounding_box()
    x, y = box["x"] + 0.4 * box["width"], box["y"] + 0.6 * box["height"]

    def under(*point):
        return board.evaluate(UNDER, point)

    def check_is_the_same_place(one, other):
        assert (one["x"], one["y"]) == pytest.approx((other["x"], other["y"]), abs=4)

    whole, left, right = under(x, y), under(x - 20, y), under(x + 20, y)
    anna.swipe((x - 20, y, -4, 0), (x + 20, y, 4, 0))  # From 40 px apart to 104.
    assert under(x, y)["scale"] / whole["scale"] == pytest.approx(104 / 40, rel=0.02)
    check_is_the_same_place(under(x - 52, y), left)
    check_is_the_same_place(under(x + 52, y), right)

    held = under(x, y)
    anna.swipe((x, y, 10, -10))
    check_is_the_same_place(under(x + 80, y - 80), held)

    anna.swipe((x, y - 10, 0, -8), (x, y + 10, 0, 8))
    assert under(x, y)["scale"] / whole["scale"] == pytest.approx(3.5, rel=0.02)

    anna.swipe((x - 90, y, 10, 0), (x + 90, y, -10, 0))
    check_is_the_same_place(under(x, y), whole)
    assert under(x, y)["scale"] == pytest.approx(whole["scale"])

    assert page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]
    assert page.locator(".hotspot[aria-pressed=true], .explanation").count() == 0


def test_a_swipe_from_a_piece_picks_nothing_and_a_tap_after_zooming_picks_it(site, visit_plainly):
    anna = visit_plainly(PHONE)
    anna.open(site, site.new_table("abilene", [None, "heuristic"]))
    herd, picked = "[data-field=A64]", anna.page.locator(".hotspot[aria-pressed=true]")
    assert anna.pinch(herd) > 2
    box = anna.page.locator(herd).bounding_box()
    anna.swipe((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, 2, 2))
    assert picked.count() == 0
    anna.tap(herd)
    assert picked.get_attribute("data-field") == "A64"
