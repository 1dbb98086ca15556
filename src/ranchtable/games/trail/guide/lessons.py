"""The guided first games of the Trail Ride."""

from typing import Final

from ranchtable.games.trail.guide.stops import BeginnerLesson, CowboyLesson, JuniorLesson

LESSONS: Final = {
    "trail-junior": JuniorLesson,
    "trail-beginner": BeginnerLesson,
    "trail-cowboy": CowboyLesson,
}
