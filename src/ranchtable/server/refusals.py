"""Turns each error that a request can cause into one clear reply."""

import logging
from collections.abc import Sequence
from typing import Any, Final

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError

from ranchtable.core.errors import IllegalAction, InputError
from ranchtable.server.models import Refusal
from ranchtable.tables.match import Refused
from ranchtable.tables.storage.store import StorageError
from ranchtable.text.message import Message

logger = logging.getLogger(__name__)

EXPECTED: Final = (
    Refused,
    IllegalAction,
    InputError,
    StorageError,
    ValidationError,
    RequestValidationError,
)
_STATUS: Final = {
    "refused-not-host": 403,
    "refused-not-owner": 403,
    "refused-origin": 403,
    "refused-no-table": 404,
    "refused-damaged": 409,
    "refused-still-running": 409,
    "refused-too-large": 413,
    "refused-not-stored": 503,
}


def reason_for(error: Exception) -> Message:
    if isinstance(error, Refused | IllegalAction):
        return error.reason
    if isinstance(error, StorageError):
        logger.error("%s", error)  # It names a path, which is for the owner alone.
        return Message("refused-not-stored")
    if isinstance(error, ValidationError | RequestValidationError):
        return Message("refused-malformed", detail=_first_problem(error.errors()))
    return Message("refused-invalid", detail=str(error))


def refusal(reason: Message) -> Refusal:
    return Refusal(type="refused", reason=reason.data(), text=str(reason))


def http_refusal(reason: Message) -> JSONResponse:
    return JSONResponse(refusal(reason).model_dump(), _STATUS.get(reason.key, 400))


def _first_problem(problems: Sequence[Any]) -> str:
    place = ".".join(str(part) for part in problems[0]["loc"] if part != "body")
    text = f"{place}: {problems[0]['msg']}" if place else str(problems[0]["msg"])
    return text[:200].encode(errors="replace").decode()
