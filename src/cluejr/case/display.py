"""How a case looks. Nothing here decides a rule, and all of it is optional."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast, get_args

from cluejr.case.data import (
    ActorMove,
    DisplayData,
    Mood,
    PawnColour,
    Story,
    Theme,
    ToyMove,
    ToySound,
    Voice,
)

COLOURS: tuple[PawnColour, ...] = get_args(PawnColour)
_DEFAULT_COLOURS = sorted(COLOURS, key=lambda colour: colour == "white")
STORIES: tuple[Story, ...] = get_args(Story)
THEMES: tuple[Theme, ...] = get_args(Theme)
TOY_MOVES: tuple[ToyMove, ...] = get_args(ToyMove)
TOY_SOUNDS: tuple[ToySound, ...] = get_args(ToySound)
VOICES: tuple[Voice, ...] = get_args(Voice)
MOODS: tuple[Mood, ...] = get_args(Mood)
ACTOR_MOVES: tuple[ActorMove, ...] = get_args(ActorMove)
GROUPS = ("characters", "furniture", "white", "yellow")
"""The four rows of the notepad. An id is unique only within its row."""


class Toy(NamedTuple):
    """How a thing on the board answers a tap. What is left out follows from its picture."""

    move: ToyMove | None = None
    sound: ToySound | None = None
    surprise: str | None = None
    """A drawing or an emoji that comes out of it at every second tap."""


class Appearance(NamedTuple):
    id: str
    name: str | None = None
    picture: str | None = None
    """The name of one of our drawings, a time such as `3:00`, an emoji or a photo."""
    colour: PawnColour | None = None
    at: tuple[float, float] | None = None
    """Where a piece of furniture stands."""
    toy: Toy | None = None
    voice: Voice | None = None
    reason: str | None = None
    """Why a character did it, in her own words."""
    amends: str | None = None
    """What she says to make up for it."""
    gift: str | None = None
    """A drawing or an emoji of what she offers."""


class Actor(NamedTuple):
    picture: str
    """A drawing, an emoji, or a gap such as `{who}` for that part of the answer."""
    at: tuple[float, float]
    """Its centre, in a picture 400 wide and 300 high."""
    size: int
    move: ActorMove | None = None
    mood: Mood | None = None


class EndingScene(NamedTuple):
    """One of the three pictures in which the answer is acted out."""

    words: str
    scenery: str | None = None
    actors: tuple[Actor, ...] = ()


class Ornament(NamedTuple):
    picture: str
    at: tuple[float, float]
    toy: Toy | None = None


class Room(NamedTuple):
    name: str
    at: tuple[float, float]
    size: tuple[float, float]
    floor: str | None = None
    ornaments: tuple[Ornament, ...] = ()


class Translation(NamedTuple):
    language: str
    words: tuple[tuple[str, str], ...]
    """Each of the case's own names and sentences, and what it is in that language."""


class Display(NamedTuple):
    question: str | None = None
    answer: str | None = None
    """A sentence with the gaps `{who}`, `{white}` and `{yellow}`."""
    who_starts: str | None = None
    who_starts_picture: str | None = None
    white_plural: str | None = None
    yellow_plural: str | None = None
    cover: str | None = None
    story: Story | None = None
    theme: Theme | None = None
    bedtime: bool = False
    """Whether it is offered to a team with no count of turns, and ends in a goodnight."""
    boxed: bool = False
    """Whether it is sold in a box, whose printings have either Mrs. White or Dr. Orchid."""
    backdrop: str | None = None
    """A drawing of the whole board, in place of its rooms' floors and walls."""
    middle: tuple[float, float] | None = None
    characters: tuple[Appearance, ...] = ()
    furniture: tuple[Appearance, ...] = ()
    white: tuple[Appearance, ...] = ()
    yellow: tuple[Appearance, ...] = ()
    rooms: tuple[Room, ...] = ()
    ending: tuple[EndingScene, ...] = ()
    translations: tuple[Translation, ...] = ()

    def name(self, group: str, id: str) -> str:
        """What to call a character, a piece of furniture or a label."""
        appearances: tuple[Appearance, ...] = getattr(self, group)
        given = next((appearance.name for appearance in appearances if appearance.id == id), None)
        spelt_out = id.replace("-", " ").replace("_", " ").strip() or id
        return given or (_capitalised(spelt_out) if group == "characters" else spelt_out)

    def colours(self, characters: Sequence[str]) -> dict[str, PawnColour]:
        """A colour for each, and no two the same: the first to ask for one has it."""
        given = {it.id: it.colour for it in self.characters if it.colour}
        defaults = dict(zip(characters, _DEFAULT_COLOURS, strict=False))
        chosen: dict[str, PawnColour] = {}
        for wanted in (given, defaults):
            for id, colour in wanted.items():
                if colour not in chosen.values():
                    chosen.setdefault(id, colour)
        spare = (colour for colour in _DEFAULT_COLOURS if colour not in chosen.values())
        return {id: chosen.get(id) or next(spare) for id in characters}

    def pictures(self) -> Iterator[str]:
        """Every picture that is given where a photo may be."""
        things = (it.picture for group in GROUPS for it in getattr(self, group))
        ornaments = (ornament.picture for room in self.rooms for ornament in room.ornaments)
        return filter(None, (self.cover, self.who_starts_picture, *things, *ornaments))

    def with_pictures(self, changes: Mapping[str, str]) -> "Display":
        """The same, with each picture that is a key of `changes` replaced by its value."""

        def changed(things: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple(it._replace(picture=changes.get(it.picture, it.picture)) for it in things)

        groups: dict[str, Any] = {group: changed(getattr(self, group)) for group in GROUPS}
        return self._replace(
            cover=changes.get(self.cover or "", self.cover),
            who_starts_picture=changes.get(self.who_starts_picture or "", self.who_starts_picture),
            rooms=tuple(room._replace(ornaments=changed(room.ornaments)) for room in self.rooms),
            **groups,
        )

    def without_default_names(self) -> "Display":
        """Drops every name that its id would give anyway."""
        groups: dict[str, Any] = {}
        for group in GROUPS:
            appearances = (
                it._replace(name=None) if it.name == Display().name(group, it.id) else it
                for it in getattr(self, group)
            )
            groups[group] = tuple(it for it in appearances if it != Appearance(it.id))
        return self._replace(**groups)

    def to_dict(self) -> DisplayData:
        data: dict[str, Any] = _to_data(self)
        for group in data.keys() & GROUPS:
            data[group] = {appearance.pop("id"): appearance for appearance in data[group]}
        if self.translations:
            data["translations"] = {language: dict(words) for language, words in self.translations}
        return cast(DisplayData, data)


def _capitalised(words: str) -> str:
    """Unlike `str.title`, this leaves "McGee" as it is."""
    return " ".join(word[:1].upper() + word[1:] for word in words.split(" "))


def _to_data(value: Any) -> Any:
    """Converts a value to lists and dicts, and drops the fields that are empty."""
    if hasattr(value, "_asdict"):
        return {key: _to_data(item) for key, item in value._asdict().items() if item}
    return [_to_data(item) for item in value] if isinstance(value, tuple) else value
