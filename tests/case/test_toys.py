"""A case's `toy` tables: read, refused, and kept wherever the case goes."""

import asyncio
import json

import pytest

from cluejr import CaseError, Game, load_case
from cluejr.case.case_reader import read_case
from cluejr.case.display import Toy
from cluejr.files.cases import case_from_bytes, case_to_toml
from tests.support.backups import Tablet

DOG = {"move": "hop", "sound": "bark", "surprise": "🦴"}


def with_toy(toy):
    ornament = {"picture": "🐕", "at": [1, 0], "toy": toy}
    display = {
        "characters": {"plum": {"toy": toy}},
        "furniture": {"desk": {"toy": toy}},
        "rooms": [{"name": "Study", "at": [0, 0], "size": [3, 2], "ornaments": [ornament]}],
    }
    return load_case("toy").to_dict() | {"id": "dogs", "title": "Dogs", "display": display}


def toys_in(display):
    things = [display["characters"]["plum"], display["furniture"]["desk"]]
    return [it.get("toy") for it in (*things, *display["rooms"][0]["ornaments"])]


def test_toys_are_kept_in_a_file_and_in_a_record():
    case = read_case(with_toy(DOG))
    assert case.display.rooms[0].ornaments[0].toy == Toy("hop", "bark", "🦴")
    record = json.loads(json.dumps(Game(case, 2).record()))
    for copy in (case_from_bytes(case_to_toml(case).encode()), Game.from_record(record).case):
        assert toys_in(copy.to_dict()["display"]) == [DOG] * 3


def test_toys_are_kept_by_the_maker_a_link_and_a_backup():
    async def run():
        maker, friend, new_tablet = Tablet(), Tablet(), Tablet()
        made = await maker.request("POST", "/cases", {"case": with_toy(DOG), "all_named": True})
        link = await maker.request("GET", f"/cases/{made['ref']}/link")
        await friend.request("POST", "/cases/link", {"link": link["fragment"]})
        await new_tablet.restore(await friend.back_up())
        [ref] = [
            it["ref"] for it in (await new_tablet.request("GET", "/home"))["cases"] if it["mine"]
        ]
        return await new_tablet.request("GET", f"/cases/{ref}")

    assert toys_in(asyncio.run(run())["display"]) == [DOG] * 3


@pytest.mark.parametrize(
    ("toy", "complaint"),
    [
        ({"move": "hopp"}, r"toy\.move.*hop"),
        ({"sound": 3}, r"toy\.sound"),
        ({"surprise": "<svg>"}, "is not a picture"),
        ({"suprise": "🦴"}, "surprise"),
        ("hop", r"plum\.toy"),
    ],
)
def test_a_bad_toy_is_refused_by_name(toy, complaint):
    with pytest.raises(CaseError, match=f"(?s){complaint}"):
        read_case(with_toy(toy))


def test_a_label_is_not_on_the_board_and_so_is_no_toy():
    with pytest.raises(CaseError, match="toy"):
        read_case(with_toy(DOG) | {"display": {"white": {"ball": {"toy": DOG}}}})
