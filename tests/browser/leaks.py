"""What a page gives away, judged by the true game and not by what the page was sent."""

import json
import re

READ_THE_PAGE = """() => ({
  card: !!document.querySelector(".hand-over"),
  html: document.body.outerHTML.replace(/ (d|points|transform|style)="[^"]*"/g, ""),
  badges: document.querySelectorAll(".board :is([data-health=sick], [data-health=healthy])").length,
  picked: [...document.querySelectorAll(".hotspot[aria-pressed=true]")]
    .map((it) => it.dataset.field),
})"""

# Between two taps, too, and before any of it is painted.
WATCH_EVERY_CHANGE = """new MutationObserver(() => {
  const secret = document.querySelector(".hand-over") && document.querySelector(
    ".board :is([data-health=sick], [data-health=healthy]), .bonus .ability, .draft [data-card]");
  if (secret) console.error(`beside a hand-over card: ${secret.cloneNode().outerHTML}`);
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-health"] })"""


def in_abilene(page, match, seat):
    """All on the page that `seat` may not know. None is nobody in particular."""
    view, html = match.state.view(seat), page["html"]
    known = {herd["field"]: herd["health"] for herd in view["herds"] if herd["health"] != "unknown"}
    named = re.findall(r"(sick|healthy), on ([A-C]\d\d)", html)
    leaks = [(name, health) for health, name in named if known.get(name) != health]

    own = "ABC"[seat] if seat is not None and view["turn"] == 0 else "none"
    picks = page["picked"] + (view["own_answer"] or "").split()[1:]
    in_hand = [h for h in (view["rustled"], view["sale"]) if h and h["health"] != "unknown"]
    if page["badges"] > len(known) + len(in_hand) + sum(name.startswith(own) for name in picks):
        leaks.append(f"{page['badges']} badges")

    told = [event.told_to(seat) for event in match.log]
    seen = {e["args"].get("health") for e in told if e["key"].startswith("abilene-rustled")}
    leaks += [f"a rustled herd is {h}" for h in re.findall(r"! It is (\w+)", html) if h not in seen]
    if "You have seen it" in html and not in_hand:
        leaks.append("the herd on sale")
    return leaks


class InWrangler:
    """The horses and bonus cards on the page that a seat has never been shown."""

    def __init__(self):
        self._shown = {None: set(), 0: set(), 1: set()}

    def __call__(self, page, match, seat):
        for each, shown in self._shown.items():
            told = [match.state.view(each), [event.told_to(each) for event in match.log]]
            shown.update(re.findall(r'"([^"]+)"', json.dumps(told)))
        content, html = match.state.game.content(), page["html"]
        cards = [*content["horses"], *content["bonus_cards"]]
        names = {card["id"]: card["name"]["en"] for card in cards}
        known = {name for card, name in names.items() if card in self._shown[seat]}
        drawn = set(re.findall(r'data-(?:card="|action="play )([^"]+)"', html))
        unknown = set(names.values()) - known
        return [
            *(drawn - self._shown[seat]),
            *(name for name in unknown if name in html and re.search(rf"\b{name}\b", html)),
        ]
