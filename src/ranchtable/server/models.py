"""What goes over the wire. The client's types are generated from these."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from ranchtable.core.options import OptionValue
from ranchtable.server.addresses import Reach
from ranchtable.server.limits import Limits
from ranchtable.tables.access import Access
from ranchtable.tables.audience import News
from ranchtable.tables.listing import TableInfo
from ranchtable.tables.replay import Story
from ranchtable.tables.setup import Line, NewSeat
from ranchtable.text.message import MessageData

Token: TypeAlias = Annotated[str, Field(max_length=100)]


class _Incoming(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


# HTTP


class ServerInfo(BaseModel):
    """`url` is what a link for other people begins with, and `reach` is where it works."""

    url: str
    reach: Reach
    limits: Limits


class OptionInfo(BaseModel):
    name: str
    default: OptionValue
    limits: list[int] | None
    choices: list[str]


class ModeInfo(BaseModel):
    id: str
    family: str
    player_counts: list[int]
    default_players: int
    options: list[OptionInfo]
    bots: list[str]
    default_bot: str
    rewards_skill: bool


class NewTable(_Incoming):
    mode: str
    options: dict[str, Any] = {}
    pack: dict[str, Any] | None = None  # Never a string, which a game would take for a path.
    seats: list[NewSeat] = Field(max_length=16)
    shuffle: bool = True
    hints: bool = True


class NewGuide(_Incoming):
    mode: str
    name: Line


class PlayOn(_Incoming):
    step: int = Field(ge=0)
    seats: list[NewSeat] = Field(max_length=16)
    keep_secrets: bool = False


class Visitor(_Incoming):
    name: Line


class Guest(Visitor):
    is_host: bool = False  # Then a new link for the seat ends the host's token too.


class PersonalLink(BaseModel):
    link_token: str


class NewLink(PersonalLink):
    access: Access  # The host's, in place of what has ended.


class ReplayInfo(BaseModel):
    table: TableInfo
    family: str
    content: dict[str, Any]
    allows_second_look: bool
    story: Story


class PackCheck(BaseModel):
    pack: dict[str, Any] | None
    verdict: MessageData
    problems: list[MessageData]
    notes: list[MessageData]


class Lookup(_Incoming):
    tokens: list[Token] = Field(max_length=1000)
    after: str | None = Field(None, max_length=100)


class Refusal(BaseModel):
    """The body of an HTTP error, and a socket message. `text` is the reason in English."""

    type: Literal["refused"]
    reason: MessageData
    text: str


# Socket, from the client


class Hello(_Incoming):
    type: Literal["hello"]
    tokens: list[Token] = Field(max_length=16)


class Look(_Incoming):
    type: Literal["look"]
    seat: int | None


class Act(_Incoming):
    type: Literal["act"]
    seat: int
    decision: int
    action: str = Field(max_length=200)


class Tap(_Incoming):
    type: Literal["roll", "undo", "end_turn", "read_on", "end_guide"]
    seat: int
    decision: int


class AskHint(_Incoming):
    type: Literal["hint"]
    seat: int
    decision: int


class Say(_Incoming):
    type: Literal["say"]
    speaker: int | Line  # One of this socket's seats, or the name of a spectator.
    text: Line


class Ping(_Incoming):
    type: Literal["ping"]


ClientMessage: TypeAlias = Annotated[
    Hello | Look | Act | Tap | AskHint | Say | Ping, Field(discriminator="type")
]


# Socket, from the server


class Pong(BaseModel):
    type: Literal["pong"]


class Stored(TypedDict):
    type: Literal["stored"]
    seat: int
    decision: int


class NoHint(BaseModel):
    type: Literal["no_hint"]
    seat: int
    decision: int
    reason: MessageData


ServerMessage: TypeAlias = News | Stored | NoHint | Pong | Refusal
