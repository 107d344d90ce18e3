"""Simulated children at real tables. Each does only what her device's own messages tell her to.

A child keeps her own count of what she did, to compare with the record that is kept of her.
"""

from collections import defaultdict
from dataclasses import replace
from itertools import chain, count

from cluejr import load_case
from cluejr.bots import make_bot
from cluejr.case.case import TableRules
from cluejr.coach import scene
from cluejr.coach.sheet import rows
from cluejr.learning import progress
from cluejr.learning.child import ChildProfile
from cluejr.learning.log import ChildEntry, OfferAnswer, Played, ProfileChanges
from cluejr.table import commands as c
from cluejr.table import lobby
from cluejr.table.change import Reset
from cluejr.table.decide import decide, step
from cluejr.table.device_view import carried_over, desk_of, device_view, notepad_of, open_seat
from cluejr.table.guided import guided_setting
from cluejr.table.person import Person
from cluejr.table.presence import Presence
from cluejr.table.quick import quickened
from cluejr.table.setting import Setting
from cluejr.table.solo import solo_setting
from cluejr.table.table import Table

_TEAM_TURNS = 24
"""Few enough that a team sometimes has to finish."""


class Child:
    """`manner` is `right`, `slow` (right, but she may miss her chance), `glow` or `random`."""

    def __init__(self, id, manner, step=1):
        self.id, self.manner = id, manner
        self.log = [ChildEntry("start", 0, start=ChildProfile(step=step))]
        self.record = progress.profile_of(self.log)
        self.taps, self.games, self.named, self.offers = defaultdict(list), 0, 0, []

    def add(self, **parts):
        self.log.append(ChildEntry(f"entry {len(self.log)}", len(self.log), **parts))
        self.record = progress.after(self.record, self.log[-1])

    def person(self):
        """As she starts a game. She takes every step that she is offered."""
        if offered := progress.offer(self.record):
            self.offers.append(offered)
            self.add(offer=OfferAnswer(offered, taken=True))
        return Person(child=self.id, step=self.record.step, challenge=self.record.challenge)

    def answer(self, kind, choices, right, random):
        """Whether her first tap is right. None if the answer glows first."""
        if self.manner == "glow" or (self.manner == "slow" and random.random() < 0.4):
            return None
        tap = random.choice(choices if self.manner == "random" else right)
        self.taps[kind].append(tap in right)
        return tap in right


class Visit:
    """One table, with what the page does for each device: it files a tap under the seat asked."""

    def __init__(self, case, setting, children, random):
        self.table = Table("CODE", case.id, case, 0, Reset(setting))
        self._children, self._random = {child.id: child for child in children}, random
        self._presence, self._ids = Presence(frozenset(setting.members)), count()
        self.do(setting.host, c.Start)

    @classmethod
    def alone(cls, name, child, random, quick=False):
        case = load_case(name)
        rules = TableRules(together=case.display.bedtime, endless=case.display.bedtime)
        rules = quickened(rules, len(case.pieces)) if quick else rules
        return cls(case, solo_setting(case, "a", rules, child.person(), quick), [child], random)

    @classmethod
    def guided(cls, child, random):
        case = load_case("cheese")
        return cls(case, guided_setting(case, "a", child.person()), [child], random)

    @classmethod
    def together(cls, name, children, devices, random, **rules):
        """`devices` has a letter for each child's."""
        case, setting = load_case(name), Setting(devices[0], TableRules(**rules))
        for child, device in zip(children, devices, strict=False):
            setting = lobby.sit(case, setting, device, c.SeatChoices(person=child.person()), False)
        return cls(case, setting, children, random)

    def do(self, device, kind, **keys):
        command = kind(id=str(next(self._ids)), version=0, **keys)
        change = decide(self.table, device, command, self._presence, self._random)
        if isinstance(change, Reset) and (opening := change.opening):
            self.marks, self._tries = defaultdict(dict), defaultdict(lambda: defaultdict(list))
            if (rules := opening.house_rules).together and not rules.turns:
                rules = replace(rules, turns=_TEAM_TURNS)
                change = change._replace(opening=opening._replace(house_rules=rules))
        elif isinstance(change, Reset):
            for notepad, made in carried_over(self.table, change.setting).items():
                self.marks[notepad] |= made
        self.table.apply(change)

    def seen_by(self, device):
        return device_view(self.table, device, self._presence)

    def again(self):
        self.do(self.table.setting.host, c.Again)
        for seat in self.table.setting.seats:
            to = c.SeatChoices(person=self._children[seat.child].person())
            self.do(seat.device, c.ChangeSeat, character=seat.character, to=to)
        return self

    def choose_step(self, number, step):
        """By a tap on her portrait, with a grown-up if it is less help."""
        seat = self.table.setting.seats[number]
        self.do(seat.device, c.ChangeSeat, character=seat.character, to=c.SeatChoices(step=step))
        changes = ProfileChanges(more_help=step) if step < seat.step else ProfileChanges(step=step)
        self._children[seat.child].add(changes=changes)

    def play(self, before_accusing=lambda number: None):
        """To the end, finishing included. Then each device adds its results to its records."""
        table, random = self.table, self._random
        while (number := table.to_move) is not None:
            view = table.game.view(number)
            if level := table.bot_to_move:
                table.apply(
                    step(table, make_bot(level, random.getrandbits(32)).choose(view), random)
                )
                continue
            turn = scene(table.game.view(None))
            if view.notepad.answer and turn["may_accuse"]:
                before_accusing(number)
            self._act(number, turn, c.Play)
        for device in sorted(table.setting.members):
            while turn := self.seen_by(device)["finishing"]:
                self._act(turn["seat"], {**turn, "glow": turn["options"]}, c.Finish)
            for result in self.seen_by(device)["results"]:
                self._record(**result)
        for child in self._children.values():
            child.games += 1
        return self

    def _record(self, child, seats, **played):
        tries = defaultdict(list)
        for number in seats:
            for kind, made in self._tries[number].items():
                tries[kind] += made
        self._children[child].add(tries=tries, played=Played(**played))

    def _act(self, number, turn, command):
        seat, desk = self.table.setting.seats[number], self._desk(number)
        if desk["answer"] and turn["may_accuse"]:
            for row, id in zip(rows(self.table.case), desk["answer"], strict=False):
                self._ask_for(number, desk, "accuse", f"{row}/{id}")
            self._children[seat.child].named += 1
            self.do(seat.device, command, seat=number, action=f"accuse {' '.join(desk['answer'])}")
            return
        if len(turn["glow"]) < len(turn["options"]):
            self._ask(number, desk, "where", turn["options"], turn["glow"])
        self.do(seat.device, command, seat=number, action=self._random.choice(turn["glow"]))
        if self.table.to_move is not None or command is c.Finish:
            self._go_through_clues(number, known=desk["sightings"])

    def _go_through_clues(self, number, known):
        desk, made = self._desk(number), self.marks[notepad_of(self.table.setting, number)]
        for slip in desk["notepad"]["slips"]:
            self._ask_for(number, desk, "cross", slip["picture"])
            made[slip["picture"]] = desk["marks"][slip["picture"]]
        new = [ideas for piece, ideas in desk["clues"].items() if piece not in known]
        for idea in chain(*new):
            if idea["kind"] == "last-one":
                assert idea["picture"] not in desk["notepad"]["marks"], "it is given away"
                self._ask_for(number, desk, "last-one", idea["picture"])
                made[idea["picture"]] = "circle"

    def _desk(self, number):
        """The one that her device is sent, or else the one behind her curtain."""
        sent = open_seat(self.table, self.table.setting.seats[number].device)
        return desk_of(self.table, number if sent is None else sent, self.marks)

    def _ask_for(self, number, desk, skill, picture):
        row, id = picture.split("/")
        self._ask(number, desk, skill, rows(self.table.case)[row], [id])

    def _ask(self, number, desk, skill, choices, right):
        """The child whose turn it is answers, whichever seat the desk is for."""
        seat = self.table.setting.seats[number]
        if skill in self.seen_by(seat.device)["seats"][desk["seat"]]["asks"]:
            tap = self._children[seat.child].answer(skill, choices, right, self._random)
            self._tries[desk["seat"]][skill].append(tap)
