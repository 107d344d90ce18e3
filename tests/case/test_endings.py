"""A case's ending, and what its characters say in it: read, refused, and kept."""

import json
import re
from pathlib import Path

import pytest

from cluejr import CaseError, Game, load_case
from cluejr.case.case_reader import read_case
from cluejr.case.display import Actor
from cluejr.files import BUILT_IN
from cluejr.files.cases import case_from_bytes, case_to_toml

PLUM = {"voice": "slow", "reason": "I sat on it.", "amends": "Sorry!", "gift": "🌷"}
ACTOR = {"picture": "{who}", "at": [0, 90], "size": 150, "move": "hop", "mood": "surprised"}
SCENE = {"words": "In came {who}.", "scenery": "story-room", "actors": [ACTOR]}


def with_display(**display):
    return load_case("toy").to_dict() | {"id": "mine", "display": display}


def with_actor(**changes):
    return {"ending": [SCENE, SCENE, SCENE | {"actors": [ACTOR | changes]}]}


def test_an_ending_is_kept_in_a_file_and_in_a_record():
    display = {"characters": {"plum": PLUM}, "ending": [SCENE, {"words": "Crash!"}, SCENE]}
    case = read_case(with_display(**display))
    assert case.display.ending[0].actors == (Actor("{who}", (0, 90), 150, "hop", "surprised"),)
    record = json.loads(json.dumps(Game(case, 2).record()))
    for copy in (case_from_bytes(case_to_toml(case).encode()), Game.from_record(record).case):
        assert copy.to_dict()["display"] == display


@pytest.mark.parametrize(
    ("display", "complaint"),
    [
        ({"ending": [SCENE]}, "has 3 pictures, and this has 1"),
        ({"ending": "happy"}, r"\[\[display\.ending\]\]"),
        ({"ending": [SCENE, SCENE, {}]}, "words"),
        ({"ending": [SCENE, SCENE, {"words": "It was {whom}."}]}, "no gap called.*who"),
        ({"ending": [SCENE, SCENE, SCENE | {"scenery": "<svg>"}]}, "is not a picture"),
        ({"ending": [SCENE, SCENE, SCENE | {"actors": [ACTOR] * 13}]}, "actors.*12"),
        (with_actor(picture="{yelow}"), r"picture.*\{yellow\}"),
        (with_actor(picture="https://example.org/a.png"), "is not a picture"),
        (with_actor(size=0), "size"),
        (with_actor(move="tiptow"), "move.*tiptoe"),
        (with_actor(mood="cross"), "mood"),
        ({"characters": {"plum": {"voice": "boming"}}}, r"plum\.voice.*booming"),
        ({"characters": {"plum": {"reason": ["Oops"]}}}, r"plum\.reason"),
        ({"furniture": {"desk": {"reason": "I am a desk."}}}, "reason"),
    ],
)
def test_a_bad_ending_is_refused_by_name(display, complaint):
    with pytest.raises(CaseError, match=f"(?s){complaint}"):
        read_case(with_display(**display))


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_ending_shows_and_says_each_part_of_the_answer(name):
    scenes, parts = load_case(name).display.ending, {"{who}", "{white}", "{yellow}"}
    assert parts <= {actor.picture for scene in scenes for actor in scene.actors}
    assert parts == {gap for scene in scenes for gap in re.findall(r"\{\w+\}", scene.words)}


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_built_in_suspect_has_her_own_voice_reason_and_way_of_making_up(name):
    case = load_case(name)
    for key in ("voice", "reason", "amends", "gift"):
        given = {getattr(suspect, key) for suspect in case.display.characters}
        assert len(given - {None}) == len(case.characters), key


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_drawing_in_a_built_in_ending_exists(name):
    sheets = (Path(__file__).parents[2] / "web" / "public" / "art").glob("*.svg")
    drawn = {it for sheet in sheets for it in re.findall('symbol id="(.*?)"', sheet.read_text())}
    display = load_case(name).display
    wanted = {suspect.gift for suspect in display.characters}
    for scene in display.ending:
        wanted |= {scene.scenery, *(it.picture for it in scene.actors if "{" not in it.picture)}
    assert wanted <= drawn
