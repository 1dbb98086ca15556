"""Starting a guided first game. A request names the mode, and has no say in the dice."""

from fastapi import APIRouter

from ranchtable.server.models import NewGuide
from ranchtable.server.routes.needs import COUNTED, ThisServer
from ranchtable.tables.access import Access
from ranchtable.tables.founding import found_guided_table

router = APIRouter()


@router.post("/guides", status_code=201, dependencies=COUNTED)
def start_guide(new: NewGuide, server: ThisServer) -> Access:
    server.limits.check_name(new.name)
    return found_guided_table(server.lobby.store, new.mode, new.name)
