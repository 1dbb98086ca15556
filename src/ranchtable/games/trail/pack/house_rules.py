"""`trail-rules.toml`: the plain numbers of the Trail Ride."""

from typing import Final

from ranchtable.games.packs.house_rules import HouseRules, Number

TRAIL_RULES: Final = HouseRules(
    "trail-rules.toml",
    display_size=Number("Auslage", 1, 8),
    starting_carrots=Number("Startmöhren", 0, 30),
    show_carrots=Number("Turniermöhren", 0, 30),
    foal_price=Number("Fohlenpreis", 0, 30),
    surcharge=Number("Aufpreis", 0, 30),
    raffle_dice=Number("Tombolawürfel", 1, 6),
    raffle_stake=Number("Tombolaeinsatz", 0, 30),
    obstacle_reward=Number("Hindernisbelohnung", 0, 30),
    obstacle_toll=Number("Hinderniskosten", 0, 30),
    horse_points=Number("Pferdepunkte", 1, 10),
    beginner_trophy_points=Number("Trophäenpunkte_Einsteiger", 0, 10),
    cowboy_trophy_points=Number("Trophäenpunkte_Cowboy", 0, 10),
    friend_points=Number("Freundschaftspunkte", 0, 10),
)
