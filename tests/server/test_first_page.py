"""What a device is told of its earlier games and its class."""

from random import Random

from tests.support.device import Device, play_on
from tests.support.teacher import Teacher


def test_a_game_stays_among_the_earlier_games_when_its_players_are_changed(server):
    family = Device(server.url)
    code = family.make(seats=[{}, {"bot": "rookie"}])
    family.join(code).do("start")
    play_on([family], Random(1))
    family.do("lobby")
    assert [card["code"] for card in family.get("/api/casebook/games/0")["games"]] == [code]


def test_a_class_is_on_the_first_page_of_its_teacher_and_tablets_while_it_lasts(
    server, monkeypatch
):
    teacher = Teacher(server.url).begin()
    play_on([tablet := teacher.tablet()], Random(1))
    teacher.request("POST", "/api/class/game").raise_for_status()
    hers, its = teacher.get("/api/home"), tablet.get("/api/home")
    assert (hers["teaching"], hers["in_class"], its["teaching"]) == (True, None, False)
    assert (its["in_class"]["table"]["code"], its["in_class"]["paused"]) == (tablet.code, False)
    teacher.pause(True)
    assert tablet.get("/api/home")["in_class"]["paused"]
    with monkeypatch.context() as later:
        later.setattr("cluejr.app.routes.home._LESSON_SECONDS", -1)
        assert tablet.get("/api/home")["in_class"] is None
    teacher.request("DELETE", "/api/class")
    assert not teacher.get("/api/home")["teaching"]
    assert tablet.get("/api/home")["in_class"] is None


def test_each_cover_has_its_ways_to_play_and_its_unfinished_games(server):
    family, friend = Device(server.url), Device(server.url)
    code = family.make("toy", [{"person": {"child": "ada"}}, {"bot": "rookie"}])
    friend.join(code).do("sit", person={"child": "ben"})
    family.join(code).do("start")
    home = family.get("/api/home")
    covers = {it["ref"]: (it["ways"], it["unfinished"]) for it in home["cases"]}
    assert covers["toy"] == (["alone", "quick", "together"], [code])
    assert covers["bedtime"] == (["alone", "together"], [])
    assert covers["cheese"] == (["guided", "together"], [])
    assert (home["first_case"], home["next_cases"]) == ("cheese", ["cake", "toy"])
    assert [it.get("/api/home")["tables"][0]["children"] for it in (family, friend)] == [
        ["ada"],
        ["ben"],
    ]
