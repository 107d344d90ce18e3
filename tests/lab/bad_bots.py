"""Detectives that go wrong in turn 5. Worker processes import them from here."""

import os
import sys
from itertools import count

from cluejr.bots import make_bot


class Sound:
    odds = 1
    """One game in this many goes wrong."""

    def __init__(self, seed):
        self._detective = make_bot("detective", seed)
        self._unlucky = seed % self.odds == 0

    def choose(self, view):
        if view.turn >= 5 and self._unlucky:
            return self.go_wrong(view)
        return self._detective.choose(view)

    def go_wrong(self, view):
        return self._detective.choose(view)


class Crashes(Sound):
    def go_wrong(self, view):
        return 1 / 0


class Exits(Sound):
    def go_wrong(self, view):
        sys.exit("enough")


class LoadsTheDie(Sound):
    def go_wrong(self, view):
        return "roll 4"


class ReturnsNothing(Sound):
    def go_wrong(self, view):
        return None


class Dies(Sound):
    def go_wrong(self, view):
        os._exit(7)


class SometimesDies(Dies):
    odds = 25


class Hangs(Sound):
    def go_wrong(self, view):
        return sum(count())  # in C, where no signal handler runs


class NeverAccuses(Sound):
    def choose(self, view):
        return view.options()[0]


class Guesses(Sound):
    def choose(self, view):
        return view.case.accusations[0] if view.may_accuse else view.options()[0]


class TakesNoSeed:
    def choose(self, view):
        return view.options()[0]
