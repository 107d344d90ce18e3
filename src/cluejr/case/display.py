"""How a case looks. Nothing here decides a rule, and all of it is optional."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

COLOURS = ("red", "yellow", "white", "green", "blue", "purple", "pink", "orange", "brown")
_DEFAULT_COLOURS = (*(colour for colour in COLOURS if colour != "white"), "white")
THEMES = ("plain", "party", "playroom", "garden")
GROUPS = ("characters", "furniture", "white", "yellow")
"""The four rows of the notepad. Ids are unique only within a row, so looks are kept by row."""


class Look(NamedTuple):
    id: str
    name: str | None = None
    picture: str | None = None
    """The name of one of our drawings, a time such as `3:00`, an emoji or a photo."""
    colour: str | None = None
    at: tuple[float, float] | None = None
    """Where a piece of furniture stands."""


class Ornament(NamedTuple):
    picture: str
    at: tuple[float, float]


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
    theme: str | None = None
    bedtime: bool = False
    """Whether it is offered to a team with no count of turns, and ends in a goodnight."""
    middle: tuple[float, float] | None = None
    characters: tuple[Look, ...] = ()
    furniture: tuple[Look, ...] = ()
    white: tuple[Look, ...] = ()
    yellow: tuple[Look, ...] = ()
    rooms: tuple[Room, ...] = ()
    translations: tuple[Translation, ...] = ()

    def name(self, group: str, id: str) -> str:
        """What to call a character, a piece of furniture or a label."""
        looks: tuple[Look, ...] = getattr(self, group)
        given = next((look.name for look in looks if look.id == id), None)
        spelt_out = id.replace("-", " ").replace("_", " ").strip() or id
        return given or (_capitalised(spelt_out) if group == "characters" else spelt_out)

    def colours(self, characters: Sequence[str]) -> dict[str, str]:
        """A colour for each, and no two the same: the first to ask for one has it."""
        wishes = {look.id: look.colour for look in self.characters if look.colour}
        defaults = dict(zip(characters, _DEFAULT_COLOURS, strict=False))
        chosen: dict[str, str] = {}
        for wanted in (wishes, defaults):
            for id, colour in wanted.items():
                if colour not in chosen.values():
                    chosen.setdefault(id, colour)
        spare = (colour for colour in _DEFAULT_COLOURS if colour not in chosen.values())
        return {id: chosen.get(id) or next(spare) for id in characters}

    def pictures(self) -> Iterator[str]:
        """Every picture that is given, but for floors."""
        looks = (look.picture for group in GROUPS for look in getattr(self, group))
        ornaments = (ornament.picture for room in self.rooms for ornament in room.ornaments)
        return filter(None, (self.cover, self.who_starts_picture, *looks, *ornaments))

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
        """The same to look at, less every name that an id gives anyway."""
        groups: dict[str, Any] = {}
        for group in GROUPS:
            looks = (
                look._replace(name=None) if look.name == Display().name(group, look.id) else look
                for look in getattr(self, group)
            )
            groups[group] = tuple(look for look in looks if look != Look(look.id))
        return self._replace(**groups)

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = _filled(self)
        for group in data.keys() & GROUPS:
            data[group] = {look.pop("id"): look for look in data[group]}
        if self.translations:
            data["translations"] = {language: dict(words) for language, words in self.translations}
        return data


def _capitalised(words: str) -> str:
    """Unlike `str.title`, this leaves "McGee" as it is."""
    return " ".join(word[:1].upper() + word[1:] for word in words.split(" "))


def _filled(value: Any) -> Any:
    """A value as JSON and TOML hold it, less whatever was left empty."""
    if hasattr(value, "_asdict"):
        return {key: _filled(item) for key, item in value._asdict().items() if item}
    return [_filled(item) for item in value] if isinstance(value, tuple) else value
