"""What a lesson speaks of. It only names a thing, and the game's scene knows where that is."""

from typing import Final, Generic, Literal, TypeAlias, TypeVar

from typing_extensions import TypeAliasType, TypedDict

Kind = TypeVar("Kind", bound=str)

CommonSubject = TypeAliasType("CommonSubject", Literal["field", "player"])


class Subject(TypedDict):
    """`name` says which one of its kind, such as a field, a seat or a card. It may be empty."""

    kind: str
    name: str


Look: TypeAlias = tuple[Subject, ...]


class Subjects(Generic[Kind]):
    """Names subjects of these kinds. The client's types hold a scene to the same kinds."""

    def __call__(self, kind: Kind, *names: str | int) -> Look:
        return tuple({"kind": kind, "name": str(name)} for name in names or ("",))


_the: Final = Subjects[CommonSubject]()


def field(*names: str | int) -> Look:
    return _the("field", *names)


def player(seat: int) -> Look:
    return _the("player", seat)
