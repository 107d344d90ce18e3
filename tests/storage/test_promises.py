"""What `cluejr.app.ports.storage` promises, held against every storage."""

import asyncio
import time

import pytest

from cluejr.app.ports.storage import (
    CaseRow,
    Conflict,
    Full,
    Index,
    ListedRow,
    LogRow,
    NewTable,
    Restoration,
)


def row(version, device=None, at=None):
    return LogRow(
        version, device, device and f"id{version}", f"chänge {version}", at or version + 1
    )


async def begin(storage, code="BKTZ", maker="ann", request=None, most=99, at=1, more=()):
    first = row(0, at=at), Index("lobby", "setting", joined=[maker])
    table = NewTable(maker, request or code, "cake", "cäse", [first, *more])
    return await storage.logs.begin(table, iter([code, "XXXX"]), most)


async def id_of_new(storage, *args, **kwargs):
    return (await storage.logs.find(await begin(storage, *args, **kwargs))).id


async def codes(listing):
    return [each.code for each in await listing]


async def test_a_table_is_found_with_its_case_and_its_rows_in_order(storage):
    id = await id_of_new(storage)
    for version in range(1, 12):
        await storage.logs.append(id, row(version, "ann"), None)
    assert await storage.logs.find("BKTZ") == (id, "cake", "cäse", 0, None)
    assert await storage.logs.rows(id, 9) == [row(version, "ann") for version in (9, 10, 11)]
    assert await storage.logs.rows(id, 0, 1) == [row(0), row(1, "ann")]
    assert await storage.logs.rows(id, 12) == []
    assert await storage.logs.find("ZZZZ") is await storage.logs.rows(id + 1, 0) is None


async def test_a_repeated_request_gives_the_same_table_and_a_taken_code_is_passed_over(storage):
    made = await asyncio.gather(*(begin(storage, code, request="1") for code in ("BBBB", "CCCC")))
    assert made[0] == made[1]
    assert await begin(storage, made[0], "bo", request="1") == "XXXX"


async def test_past_the_limit_no_table_is_made_but_a_repeat_is_still_answered(storage):
    await begin(storage, most=1)
    with pytest.raises(Full):
        await begin(storage, "CCCC", most=1)
    assert await begin(storage, most=1) == "BKTZ"
    assert not await storage.directory.has("CCCC")


async def test_of_writes_that_race_for_a_version_one_is_kept_whole_and_the_rest_leave_nothing(
    storage,
):
    id, devices = await id_of_new(storage), ["bo", "cy", "di"]
    writes = (
        storage.logs.append(id, row(1, who), Index("game", who, 1, None, [who])) for who in devices
    )
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == [
        "Conflict",
        "Conflict",
        "NoneType",
    ]
    winner = devices[results.index(None)]
    assert await storage.logs.rows(id, 1) == [row(1, winner)]
    assert [who for who in devices if await storage.directory.has("BKTZ", who)] == [winner]
    assert await storage.directory.all(9) == [ListedRow("BKTZ", "game", 2, "cäse", winner, "cake")]


async def test_games_are_found_by_round_and_only_finished_ones_have_an_end(storage):
    indexes = [Index("game", opens=1), Index("over", closes=1), Index("game", opens=2)]
    indexes += [Index("game", opens=3), None, Index("over", closes=3), Index("game", opens=4)]
    await begin(storage, more=[(row(n), index) for n, index in enumerate(indexes, 1)])
    found = [await storage.logs.find("BKTZ", round) for round in (None, 1, 2, 3, 4, 5)]
    assert [each.finished_game for each in found] == [(4, 6), (1, 2), None, (4, 6), None, None]
    assert {each.latest_game for each in found} == {7}


async def test_lists_hold_what_is_worth_showing_newest_first(storage):
    await begin(storage, "BBBB")
    await begin(storage, "CCCC", more=[(row(1, at=5), Index(joined=["bo"]))])
    await begin(storage, "DDDD", more=[(row(1, at=7), Index("game", opens=1))])
    played = [(row(1), Index("game", opens=1)), (row(2, at=6), Index("over", closes=1))]
    await begin(storage, "FFFF", more=played)
    directory = storage.directory
    assert await codes(directory.unfinished("ann", 9)) == ["DDDD", "CCCC"]
    assert await codes(directory.unfinished("bo", 9)) == ["CCCC"]
    assert await codes(directory.finished("ann", 9)) == ["FFFF"]
    assert await codes(directory.finished("bo", 9)) == []
    assert await codes(directory.all(9)) == ["DDDD", "FFFF", "CCCC"]
    assert await codes(directory.all(1)) == await codes(directory.unfinished("ann", 1)) == ["DDDD"]


async def test_every_finished_game_of_a_member_is_listed_until_it_hides_the_table(storage):
    def game(round, version):
        opens, closes = Index("game", opens=round), Index("over", closes=round)
        return [(row(version), opens), (row(version + 1, at=9), closes)]

    dropped, going = (row(3), Index("game", opens=2)), (row(6, at=9), Index("game", opens=11))
    await begin(storage, "BBBB", more=[*game(1, 1), dropped, *game(10, 4), going])
    await begin(storage, "CCCC", more=game(1, 1))
    directory = storage.directory
    assert await directory.finished_games("ann") == [("CCCC", 1), ("BBBB", 10), ("BBBB", 1)]
    assert await directory.finished_games("bo") == []
    await directory.hide("BBBB", "ann")
    assert await directory.finished_games("ann") == [("CCCC", 1)]


async def test_a_hidden_table_returns_when_that_device_plays_and_not_when_another_does(storage):
    id = await id_of_new(storage, more=[(row(1), Index("game", opens=1, joined=["bo"]))])
    await storage.directory.hide("BKTZ", "bo")
    await storage.directory.hide("ZZZZ", "bo")
    await storage.logs.append(id, row(2, "ann"), Index(joined=["bo"]))
    assert await codes(storage.directory.unfinished("bo", 9)) == []
    assert await codes(storage.directory.unfinished("ann", 9)) == ["BKTZ"]
    await storage.logs.append(id, row(3, "bo"), None)
    assert await codes(storage.directory.unfinished("bo", 9)) == ["BKTZ"]


async def test_a_deleted_table_takes_all_with_it_and_its_id_is_not_used_again(storage):
    other, id = await id_of_new(storage, "CCCC"), await id_of_new(storage)
    await storage.marks.put(id, 1, 0, {"a": "cross"})
    await storage.passes.issue(id, "secret", "ann", 60)
    assert [await storage.directory.delete("BKTZ") for _ in range(2)] == [[id], []]
    assert await storage.logs.rows(id, 0) is await storage.passes.lost_device(id, "secret") is None
    assert await storage.marks.load(id, 1) == {}
    with pytest.raises(Conflict):
        await storage.logs.append(id, row(1), None)
    with pytest.raises(Conflict):
        await storage.marks.put(id, 1, 0, {"a": "cross"})
    assert await id_of_new(storage) not in (id, other)
    assert await storage.logs.rows(other, 0) == [row(0)]


async def test_old_lobbies_expire_and_old_games_only_if_asked_and_nothing_in_use(storage):
    lobby, in_use = await id_of_new(storage, "BBBB"), await id_of_new(storage, "CCCC")
    game = await id_of_new(storage, "DDDD", more=[(row(1), Index("game", opens=1))])
    await begin(storage, "FFFF", at=100)
    assert await storage.directory.expire(50, None, [in_use]) == [lobby]
    assert await storage.directory.expire(0, 50, [in_use]) == [game]
    assert await storage.directory.has("FFFF")


async def test_a_device_has_at_most_one_answer_for_each_case(storage):
    for device, ref, answer in ["aC1", "aT2", "bC3", "aC4"]:
        await storage.answers.put(device, ref, answer)
    assert await storage.answers.of("a") == {"C": "4", "T": "2"}
    for _ in range(2):
        await storage.answers.put("a", "C", None)
    assert [await storage.answers.of(device) for device in "abc"] == [{"T": "2"}, {"C": "3"}, {}]


async def test_a_table_stays_among_the_finished_whatever_follows_its_game(storage):
    for code, then in (("BBBB", Index("lobby")), ("CCCC", Index("game", opens=2))):
        steps = [Index("game", opens=1), Index("over", closes=1), then]
        await begin(storage, code, more=[(row(n), index) for n, index in enumerate(steps, 1)])
    assert await codes(storage.directory.finished("ann", 9)) == ["CCCC", "BBBB"]


async def test_a_prepared_table_outlasts_empty_lobbies(storage):
    await begin(storage, "BBBB", more=[(row(1), Index("prepared"))])
    await begin(storage, "CCCC")
    await begin(storage, "DDDD", more=[(row(1, at=7), Index("game", opens=1))])
    assert await codes(storage.directory.unfinished("ann", 9)) == ["DDDD"]
    assert len(await storage.directory.expire(50, None, [])) == 1
    assert await codes(storage.directory.all(9)) == ["DDDD", "BBBB"]
    assert len(await storage.directory.expire(0, 50, [])) == 2


async def test_marks_are_kept_by_round_and_notepad_and_can_be_changed_or_rubbed_out(storage):
    id = await id_of_new(storage)
    await asyncio.gather(
        storage.marks.put(id, 1, 0, {"a": "cross", "b": "cross"}),
        storage.marks.put(id, 1, 2, {"a": "cross"}),
        storage.marks.put(id, 1, 3, {"é": "cross"}),
    )
    await storage.marks.put(id, 1, 0, {"a": "circle", "b": None})
    await storage.marks.put(id, 1, 2, {"a": None})
    assert await storage.marks.load(id, 1) == {0: {"a": "circle"}, 3: {"é": "cross"}}
    assert await storage.marks.load(id, 2) == {}


async def test_a_pass_lasts_until_it_expires_or_one_for_that_device_is_spent(storage):
    id, passes = await id_of_new(storage), storage.passes
    issued = {"a": ("ann", 60), "b": ("ann", 60), "c": ("bo", 60), "old": ("bo", -1)}
    for secret, (lost, seconds) in issued.items():
        await passes.issue(id, secret, lost, seconds)
    assert [await passes.lost_device(id, it) for it in issued] == ["ann", "ann", "bo", None]
    await storage.logs.append(id, row(1), Index(spends="ann"))
    assert [await passes.lost_device(id, it) for it in issued] == [None, None, "bo", None]


async def test_cases_are_listed_by_maker_in_order_of_change(storage):
    one, two, bos = (CaseRow(*it, "bödy", "{}") for it in [("z", "ann"), ("a", "ann"), ("b", "bo")])
    for case in (one, two, bos):
        await storage.cases.add(case, 9, 9)
    assert await storage.cases.made_by("ann") == [one, two]
    await storage.cases.replace(changed := one._replace(body="new"))
    await storage.cases.replace(one._replace(ref="none"))
    assert await storage.cases.made_by("ann") == [two, changed]
    await storage.cases.delete("a")
    assert [await storage.cases.get(ref) for ref in ("a", "b", "none")] == [None, bos, None]


async def test_past_a_limit_no_case_is_added_but_one_sent_again_takes_its_own_place(storage):
    await storage.cases.add(CaseRow("a", "ann", "", ""), 1, 2)
    await storage.cases.add(again := CaseRow("a", "ann", "again", ""), 1, 2)
    await storage.cases.add(CaseRow("b", "bo", "", ""), 1, 2)
    for maker, most in (("ann", 9), ("cy", 2)):
        with pytest.raises(Full):
            await storage.cases.add(CaseRow("c", maker, "", ""), 1, most)
    assert [await storage.cases.get(ref) for ref in "ac"] == [again, None]


async def test_a_photo_is_kept_once_and_swept_only_when_it_is_old_and_nothing_names_it(storage):
    photos = {f"photo:{digit * 32}": f"url {digit}" for digit in "123"}
    in_case, in_table, _ = photos
    for _ in range(2):
        await storage.photos.put(photos)
    await storage.cases.add(CaseRow("ref", "maker", f'["{in_case}"]', "{}"), 9, 9)
    rows = [(LogRow(0, None, None, "{}", 0), Index("lobby", "{}"))]
    table = NewTable("maker", "request", "ref", f'["{in_table}"]', rows)
    await storage.logs.begin(table, iter(["BKTZ"]), 9)
    await storage.photos.sweep(time.time() - 60)
    assert await storage.photos.get([*photos, "photo:other"]) == photos
    await storage.photos.sweep(time.time() + 60)
    assert (await storage.photos.get(list(photos))).keys() == {in_case, in_table}


async def test_a_restore_stores_everything_or_nothing(storage):
    await storage.cases.add(here := CaseRow("here", "ann", "", ""), 9, 9)
    photos, new = {f"photo:{'1' * 32}": "url"}, [CaseRow(ref, "ann", "bödy", "") for ref in "za"]

    async def stored():
        cases, answers = await storage.cases.made_by("ann"), await storage.answers.of("ann")
        return await storage.photos.get(list(photos)), cases, answers

    changes = Restoration("ann", photos, new, {"cake": "answer"})
    with pytest.raises(Conflict):
        await storage.backups.restore(changes._replace(cases=[*new, here]), 9)
    assert await stored() == ({}, [here], {})
    await storage.backups.restore(changes, 9)
    assert await stored() == (photos, [here, *new], {"cake": "answer"})
