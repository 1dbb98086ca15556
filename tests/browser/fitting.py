"""Whether a decision fits on the screen, judged by what a finger would hit."""

# In this order, each step changes least.
SIZES = [(1366, 625), (820, 1100), (740, 340), (360, 560), (390, 720), (1920, 1080)]
# 24 letters each, which is the most that a name may have.
LONG_NAMES = [
    "Wolfeschlegelsteinhausen",
    "Maximiliane-Wilhelmine M",
    "Oma Hannelore von Bremen",
    "Mohammed Abdurrahmanoglu",
]

LOOKING = """
  const leaves = (element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), found = [];
    while (walker.nextNode()) found.push(walker.currentNode);
    return found.filter((node) => node.parentElement.checkVisibility());
  };
  const hit = (element, x, y) => element.contains(document.elementFromPoint(x, y));

  // Each word is in one piece, and both of its ends can be seen.
  const faultInWords = (element, around = element) => {
    for (const node of leaves(element)) {
      if (node.parentElement.closest(".unseen")) continue;
      for (const { 0: word, index } of node.data.matchAll(/[\\p{L}\\d]+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [box, ...more] = [...range.getClientRects()].filter((each) => each.width);
        if (more.length) return `"${word}" is broken`;
        const y = box && box.top + box.height / 2;
        const isSeen = box && [box.left + 1, box.right - 1].every((x) => hit(around, x, y));
        if (!isSeen) return `"${word}" is cut, covered or off the screen`;
        if (parseFloat(getComputedStyle(node.parentElement).fontSize) < 8) {
          return `"${word}" is too small to read`;
        }
      }
    }
  };

  // A finger can hit it in the middle, and 10 px from there in each direction.
  const canBeTapped = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return width >= 23.5 && height >= 23.5 && [[0, 0], [-10, 0], [10, 0], [0, -10], [0, 10]]
      .every(([dx, dy]) => hit(element, x + width / 2 + dx, y + height / 2 + dy));
  };
"""

FIND_MISFITS = (
    "async ({ players, answers }) => {"
    + LOOKING
    + """
  await document.fonts.ready;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  for (const each of document.getAnimations()) each.cancel();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const faults = [];

  for (const part of [document.documentElement, ...all(".table-page, .table")]) {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = part;
    const more = Math.max(scrollHeight - clientHeight, scrollWidth - clientWidth);
    if (more > 1) faults.push(`the page scrolls by ${more} px`);
  }

  const [prompt] = all(".prompt > p");
  const inPrompt = prompt?.innerText ? faultInWords(prompt, prompt.parentElement) : "it is missing";
  if (inPrompt) faults.push(`the prompt: ${inPrompt}`);

  const inHandOver = all(".hand-over > *").map((card) => faultInWords(card)).find(Boolean);
  if (inHandOver) faults.push(`the hand-over card: ${inHandOver}`);

  for (const [seat, { name, figures }] of players.entries()) {
    const places = all(`[data-standing="${seat}"]`).filter((each) => each.checkVisibility());
    const found = places.map((place) => {
      const texts = leaves(place).map((node) => node.data);
      const numbers = texts.filter((text) => text !== name).join("|").replace(/[.,]/g, "");
      const shown = numbers.match(/\\d+/g)?.map(Number) ?? [];
      const lacking = figures.find((figure) => !shown.includes(Math.abs(figure)));
      if (!texts.includes(name)) return "the name is missing";
      return lacking === undefined ? faultInWords(place) : `the figure ${lacking} is missing`;
    });
    if (found.every(Boolean)) faults.push(`seat ${seat}: ${found[0] ?? "it is not in view"}`);
  }

  // An open card or menu asks first. Saying no does not count while there is something to choose.
  const button = ":is([data-do], [data-action], [data-start], .controls button)"
    + ":not([aria-disabled=true], .icon-button, [data-do=undo], [data-do=hint])";
  const choice = ":is(.hotspot.live, [data-ready])";
  const asking = [`.overlay ${button}`, `.table ${choice}`, `.table ${button}`];
  const ways = answers ? all(answers) : asking.map(all).find((found) => found.length) ?? [];
  if (!ways.some(canBeTapped)) faults.push("no answer can be tapped");
  for (const each of all(":is(.prompt, .tabs, .top-bar, .notice) button")) {
    const isFine = !each.checkVisibility() || canBeTapped(each);
    if (!isFine) faults.push(`"${each.ariaLabel ?? each.innerText}" cannot be tapped`);
  }
  return faults;
}"""
)


def figures_of(view, seat):
    """A player's goods and score."""
    player = (view.get("riders") or view["ranchers"])[seat]
    goods = [player[key] for key in ("cash", "carrots", "boots") if player.get(key)]
    return [*goods, view["scores"][seat]]


def misfits(visitor, answers=None, names=LONG_NAMES):
    """What is wrong with the page as it is. One of the `answers`, a selector, must be in reach."""
    view = visitor.position["view"]
    players = [
        {"name": name, "figures": figures_of(view, seat)}
        for seat, name in enumerate(names[: len(view["scores"])])
    ]
    return visitor.page.evaluate(FIND_MISFITS, {"players": players, "answers": answers})


def misfits_at_all_sizes(visitor, answers=None, names=LONG_NAMES, also=lambda: None):
    """Each fault begins with the size at which it shows. `also` is called at each size."""
    faults = []
    for width, height in SIZES:
        visitor.page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height}: {fault}" for fault in misfits(visitor, answers, names)]
        also()
    return faults
