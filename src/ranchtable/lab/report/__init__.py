"""The report: one HTML page that loads nothing and runs no script."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ranchtable.lab import wording
from ranchtable.lab.estimates import BATCHES, Json
from ranchtable.lab.report import charts


def render(data: Json) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("page.html.jinja")
    return page.render(run=data, say=wording, charts=charts, batches=BATCHES)
