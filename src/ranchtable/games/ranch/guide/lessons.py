"""The guided first games of Fantasy Ranch."""

from typing import Final

from ranchtable.games.ranch.guide.boss import BossLesson
from ranchtable.games.ranch.guide.greenhorn import GreenhornLesson
from ranchtable.games.ranch.guide.wrangler import WranglerLesson

LESSONS: Final = {
    "ranch-greenhorn": GreenhornLesson,
    "ranch-wrangler": WranglerLesson,
    "ranch-boss": BossLesson,
}
