import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, TABLET, Variety
from tests.browser.trail import click_action

pytestmark = pytest.mark.slow

# Stands in for the browser's voice, which a headless one lacks.
NOTE_SPEECH = """
window.spoken = [];
speechSynthesis.speak = (utterance) => window.spoken.push(`${utterance.lang}: ${utterance.text}`);
"""


def test_a_child_plays_junior_by_touch_with_spoken_prompts_and_rows_of_horses(site, visit):
    child = visit(TABLET, locale="de-DE")
    page = child.page
    page.add_init_script(NOTE_SPEECH)
    page.goto(site.url)
    child.tap("[data-family=trail] [data-do=new-game]")
    page.get_by_label("Name auf Platz 1").fill("Anna")
    child.tap(page.get_by_role("group", name="Figur von Platz 1").get_by_role("radio").last)
    expect(page.get_by_label("Wer spielt auf Platz 2").get_by_role("option")).to_have_count(2)
    child.tap(page.get_by_role("button", name="Partie beginnen"))
    child.settle()
    seats = site.call("POST", "/tables/lookup", json={"tokens": [site.owner_token]}).json()
    assert {seat["figure"] for seat in seats["tables"][0]["seats"]} == {"vaquera", "cowboy"}

    page.wait_for_function("() => window.spoken.length > 0")
    assert page.evaluate("window.spoken[0]").startswith("de: Anna,")
    child.tap(page.get_by_label("Nicht mehr vorlesen"))
    page.evaluate("window.spoken = []")

    while not child.position["view"]["over"]:
        assert child.decision()["task"] != "end_turn"
        child.answer(click_action, min)
    assert page.evaluate("window.spoken") == []
    for seat, score in enumerate(child.record(site).replay().scores()):
        expect(page.locator(f"[data-total='{seat}'] .horse-card")).to_have_count(score)


@pytest.mark.parametrize(
    ("mode", "device", "verbs"),
    [
        ("trail-beginner", PHONE, {"forward", "back", "buy", "enter", "take", "give"}),
        ("trail-cowboy", DESKTOP, {"forward", "back", "enter", "pass", "pay", "join"}),
    ],
    ids=["beginner", "cowboy"],
)
def test_two_people_play_to_the_end(site, visit, mode, device, verbs):
    both = visit(device)
    both.open(site, site.new_table(mode, [None, None], swaps=True))
    choose = Variety()
    both.play_to_the_end(click_action, choose)
    assert choose.used.keys() >= verbs
    assert not both.scrolls_sideways()
    both.check_the_totals(site)


def test_fields_and_cards_explain_themselves_and_the_ride_is_animated(site, dice, visit):
    dice.script = ["deal ruby", "deal breeze", "deal pebble", "deal cookie", "roll 3"]
    anna = visit(speed="fast")
    page = anna.page
    access = site.new_table("trail-beginner", [None, None])
    anna.open(site, access)
    anna.tap("[data-field='1']")
    expect(page.locator(".toast")).to_have_text("Carrots: Take the carrots shown.")
    anna.tap("[data-card=ruby]")
    expect(page.get_by_role("dialog")).to_contain_text("Jumping: 2 dice")
    anna.tap(page.get_by_label("Close"))

    rider = page.locator("[data-rider='0']")
    start = rider.bounding_box()["x"]
    anna.answer(click_action, min)
    assert rider.bounding_box()["x"] > start + 100
    expect(page.locator(".prompt")).to_contain_text("Anna, buy a horse from the display.")
    anna.tap("[data-card=ruby]")
    expect(page.locator(".toast")).to_contain_text("You need 1 more carrot.")


def test_an_uploaded_sheet_is_checked_previewed_played_and_kept_in_the_record(site, visit):
    names = ["<script>alert(1)</script>", "=1+1", *(f"Rößlein {n}" for n in range(12))]
    rows = [f"{name};3,0;grün;2;0;0;0;0;1;Herz;Pferd" for name in names]
    header = "Name;Preis;Gelände;Springen;Dressur;Western;Rennen;Fahren;Trophäen;Symbol;Art"
    sheet = "\r\n".join([header, *rows])

    def upload(text):
        file = {"name": "Pferde.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
        page.locator("input[type=file]").set_input_files(file)

    anna = visit()
    page = anna.page
    page.goto(site.url)
    anna.tap("[data-family=trail] [data-do=new-game]")
    anna.tap(page.get_by_text("Your own cards"))
    upload(sheet.replace("grün", "lila", 2))
    expect(page.locator(".pack-field li")).to_contain_text(["row 2, column C", "row 3, column C"])
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()

    upload(sheet)
    expect(page.locator(".pack-preview .name")).to_have_text(names)
    expect(page.locator(".pack-field")).to_contain_text("trail.toml is not in the pack")
    anna.tap(page.get_by_role("button", name="Start the game"))
    anna.settle()
    anna.play_to_the_end(click_action, min)
    horses = anna.record(site).game.content()["horses"]
    assert [horse["name"]["en"] for horse in horses] == names
