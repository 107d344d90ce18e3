"""Reads a case's `[display]` table. A picture is never markup, or a place to fetch it from."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import TypeVar

from cluejr.case.display import (
    ACTOR_MOVES,
    COLOURS,
    GROUPS,
    MOODS,
    STORIES,
    THEMES,
    TOY_MOVES,
    TOY_SOUNDS,
    VOICES,
    Actor,
    Appearance,
    Display,
    EndingScene,
    Ornament,
    Room,
    Toy,
    Translation,
)
from cluejr.case.fields import Field, quote, suggest
from cluejr.case.photo import PHOTO_NAME, BadPhoto, is_photo, read_new_photo, read_photo

_MAX_LISTED = 200
_DRAWING = re.compile(r"[a-z][a-z0-9-]{0,39}|[0-9]{1,2}:[0-5][0-9]")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_KEYCAP = re.compile("[0-9#*]\ufe0f?\u20e3")
MAX_EMOJI = 16  # code points: a family or a flag takes several
_GAPS = ("who", "white", "yellow")
_ROLES = tuple(f"{{{gap}}}" for gap in (*_GAPS, "marker"))
_SCENES = 3
_MAX_ACTORS = 12
_ACTOR_SIZES = (10, 400)
_EXTRA_KEYS = {
    "characters": ("colour", "toy", "voice", "reason", "amends", "gift"),
    "furniture": ("at", "toy"),
}

T = TypeVar("T")
_Reader = Callable[[Field], str]


def read_display(field: Field, ids: Mapping[str, Collection[str]], stored: bool) -> Display:
    if not field.given:
        return Display()
    table = field.table(*Display._fields)
    picture = partial(_read_picture, stored=stored)
    appearances = {
        group: _read_appearances(table[group], group, ids[group], picture) for group in GROUPS
    }
    rooms = table["rooms"].items("[[display.rooms]]", _MAX_LISTED) if table["rooms"].given else []
    return Display(
        question=_optional(table["question"], Field.text),
        answer=_optional(table["answer"], _read_sentence),
        who_starts=_optional(table["who_starts"], Field.text),
        who_starts_picture=_optional(table["who_starts_picture"], picture),
        white_plural=_optional(table["white_plural"], Field.text),
        yellow_plural=_optional(table["yellow_plural"], Field.text),
        cover=_optional(table["cover"], picture),
        story=_optional(table["story"], lambda story: story.word(*STORIES)),
        theme=_optional(table["theme"], lambda theme: theme.word(*THEMES)),
        bedtime=table["bedtime"].given and table["bedtime"].truth(),
        boxed=table["boxed"].given and table["boxed"].truth(),
        backdrop=_optional(table["backdrop"], _read_drawing),
        middle=_optional(table["middle"], Field.point),
        characters=appearances["characters"],
        furniture=appearances["furniture"],
        white=appearances["white"],
        yellow=appearances["yellow"],
        rooms=tuple(_read_room(room, picture) for room in rooms),
        ending=_optional(table["ending"], _read_ending) or (),
        translations=_optional(table["translations"], _read_translations) or (),
    )


def _optional(field: Field | None, read: Callable[[Field], T]) -> T | None:
    return read(field) if field and field.given else None


def _read_sentence(field: Field) -> str:
    return check_gaps(field, field.text())


def check_gaps(field: Field, sentence: str) -> str:
    for gap in re.findall(r"\{([^{}]*)\}", sentence):
        if gap not in _GAPS:
            field.complain(f"There is no gap called {quote(gap)}.", suggest(gap, _GAPS))
    if re.search("[{}]", re.sub(r"\{[^{}]*\}", "", sentence)):
        field.complain("A brace has no partner.", "Write a gap like this: {who}.")
    return sentence


def _read_translations(field: Field) -> tuple[Translation, ...]:
    example = '{ sandwich = "el bocadillo" }'
    translations = []
    for name, table in field.pairs(f"{{ es = {example} }}", _MAX_LISTED):
        if (language := name.text()) and not _LANGUAGE.fullmatch(language):
            name.complain(f"{quote(language)} is not a language's code.", 'Try "es" or "fr".')
        words = {}
        for key, value in table.pairs(example, _MAX_LISTED):
            own, text = key.text(), value.text()
            words[own] = check_gaps(value, text) if "{" in own else text
        translations.append(Translation(language, tuple(words.items())))
    return tuple(translations)


def _read_picture(field: Field, stored: bool) -> str:
    if isinstance(field.value, str) and PHOTO_NAME.fullmatch(field.value):
        return field.value
    if not (isinstance(field.value, str) and is_photo(field.value)):
        return _read_drawing(field)
    try:
        return read_photo(field.value) if stored else read_new_photo(field.value)
    except BadPhoto as refusal:
        field.complain(refusal.cause, refusal.fix)
        return ""


def _read_drawing(field: Field) -> str:
    picture = field.text('"cake"')
    if picture and not _DRAWING.fullmatch(picture.lower()) and not _is_emoji(picture):
        field.complain(
            f"{quote(picture)} is not a picture.",
            'Use the name of a drawing, such as "cake", a time, such as "3:00", or one emoji. '
            "Add a photo in the page's maker.",
        )
    return picture.lower() if picture.isascii() else picture


def _is_emoji(text: str) -> bool:
    # "Cn" lets in emoji that are newer than this Python's Unicode tables.
    symbols = all(
        not c.isascii() and unicodedata.category(c) in ("So", "Sk", "Sm", "Mn", "Cf", "Cn")
        for c in text.removesuffix("\ufe0f")
    )
    styled = len(text) == 2 and text[1] == "\ufe0f" and not text[0].isascii()
    visible = unicodedata.category(text[0]) not in ("Mn", "Cf")
    emoji = symbols or styled or bool(_KEYCAP.fullmatch(text))
    return len(text) <= MAX_EMOJI and visible and emoji


def _read_appearances(
    field: Field, group: str, ids: Collection[str], picture: _Reader
) -> tuple[Appearance, ...]:
    entries = field.entries('cola = { name = "fizzy pop" }', _MAX_LISTED) if field.given else {}
    appearances = {}
    for id, entry in entries.items():
        # With no ids at all, their own table is at fault and has been reported.
        if ids and id not in ids and not field.swamped:
            entry.complain(f"There is no {quote(id)} in [{group}].", suggest(id, ids))
        table = entry.table("name", "picture", *_EXTRA_KEYS.get(group, ()))
        appearances[id] = Appearance(
            id,
            name=_optional(table["name"], Field.text),
            picture=_optional(table["picture"], picture),
            colour=_optional(table.get("colour"), lambda colour: colour.word(*COLOURS)),
            at=_optional(table.get("at"), Field.point),
            toy=_optional(table.get("toy"), _read_toy),
            voice=_optional(table.get("voice"), lambda voice: voice.word(*VOICES)),
            reason=_optional(table.get("reason"), Field.text),
            amends=_optional(table.get("amends"), Field.text),
            gift=_optional(table.get("gift"), _read_drawing),
        )
    return tuple(appearances[id] for id in ids if id in appearances)


def _read_toy(field: Field) -> Toy | None:
    table = field.table(*Toy._fields)
    toy = Toy(
        move=_optional(table["move"], lambda move: move.word(*TOY_MOVES)),
        sound=_optional(table["sound"], lambda sound: sound.word(*TOY_SOUNDS)),
        surprise=_optional(table["surprise"], _read_drawing),
    )
    return toy if any(toy) else None


def _read_ending(field: Field) -> tuple[EndingScene, ...]:
    before = len(field.problems)
    scenes = field.items("[[display.ending]]", _MAX_LISTED)
    if len(scenes) != _SCENES and len(field.problems) == before:
        field.complain(
            f"An ending has {_SCENES} pictures, and this has {len(scenes)}.",
            "Write one [[display.ending]] for each, or none for the usual ending.",
        )
    return tuple(map(_read_scene, scenes))


def _read_scene(field: Field) -> EndingScene:
    scene = field.table(*EndingScene._fields)
    example = '[{ picture = "{who}", at = [200, 180], size = 150 }]'
    actors = scene["actors"].items(example, _MAX_ACTORS) if scene["actors"].given else []
    return EndingScene(
        words=_read_sentence(scene["words"]),
        scenery=_optional(scene["scenery"], _read_drawing),
        actors=tuple(map(_read_actor, actors)),
    )


def _read_actor(field: Field) -> Actor:
    actor = field.table(*Actor._fields)
    picture = actor["picture"]
    is_role = isinstance(picture.value, str) and "{" in picture.value
    return Actor(
        picture=picture.word(*_ROLES) if is_role else _read_drawing(picture),
        at=actor["at"].point(),
        size=actor["size"].whole(*_ACTOR_SIZES),
        move=_optional(actor["move"], lambda move: move.word(*ACTOR_MOVES)),
        mood=_optional(actor["mood"], lambda mood: mood.word(*MOODS)),
    )


def _read_room(field: Field, picture: _Reader) -> Room:
    room = field.table(*Room._fields)
    example = '[{ picture = "decor-lamp", at = [0, 0] }]'
    listed = room["ornaments"].items(example, _MAX_LISTED) if room["ornaments"].given else []
    ornaments = (item.table(*Ornament._fields) for item in listed)
    before = len(field.problems)
    size = room["size"].point()
    if min(size) <= 0 and len(field.problems) == before:
        room["size"].complain("A room needs a width and a height above 0.", "Try [2, 3].")
    return Room(
        name=room["name"].text('"Study"'),
        at=room["at"].point(),
        size=size,
        floor=_optional(room["floor"], _read_drawing),
        ornaments=tuple(
            Ornament(picture(it["picture"]), it["at"].point(), _optional(it["toy"], _read_toy))
            for it in ornaments
        ),
    )
