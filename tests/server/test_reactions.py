"""Picture messages reach everyone at a table once, and change nothing."""

from cluejr.app.limits import Rate
from tests.support.device import Device, gather


def heard(device):
    device.sync()
    return [(it["seat"], it["picture"]) for it in device.frames if it["type"] == "reaction"]


def test_each_comes_once_to_everyone_and_makes_no_version(server):
    ann, bo = gather(server.url, server.url)
    watcher, version = Device(server.url).join(ann.code), ann.table["version"]
    for device, picture in [(bo, "wave"), (bo, "wave"), (ann, "hmm"), (watcher, "cheer")]:
        device.send(type="react", id="the same", picture=picture)
        device.sync()
    bo.sync()
    bo.join().send(type="react", id="the same", picture="wave")
    for device in (bo, ann, watcher):
        assert heard(device) == [(1, "wave"), (0, "hmm"), (None, "cheer")]
        assert device.table["version"] == version
    assert len({it["id"] for it in ann.frames if it["type"] == "reaction"}) == 3


def test_nothing_but_a_picture_can_be_sent(server):
    ann, bo = gather(server.url, server.url)
    assert ann.ask("react", picture="It was Plum")["error"] == "bad-message"
    ann.send(type="react", id="It was Plum", picture="wave", text="It was Plum")
    ann.sync()
    bo.sync()
    assert "It was Plum" not in str(bo.frames)


def test_a_flood_is_refused_even_from_a_new_socket_and_silences_nobody_else(serve):
    server = serve(reactions=Rate(2, 0))
    ann, bo = gather(server.url, server.url)
    for id in "ab":
        ann.send(type="react", id=id, picture="cheer")
    assert ann.ask("react", picture="cheer")["error"] == "too-fast"
    assert ann.join().ask("react", picture="cheer")["error"] == "too-fast"
    bo.send(type="react", id="a", picture="wave")
    assert heard(bo) == [(0, "cheer"), (0, "cheer"), (1, "wave")]


def test_they_are_offered_only_while_another_person_is_there_to_see(server):
    ann = Device(server.url)
    assert not ann.join(ann.make()).table["may_react"]
    Device(server.url).join(ann.code).do("sit", program=True)
    assert not ann.until(lambda table: len(table["seats"]) == 2)["may_react"]
    bo = Device(server.url).join(ann.code)
    assert bo.table["may_react"]
    assert ann.sync()["may_react"]
