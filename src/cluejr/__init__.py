"""Clue Junior: the rules engine. `docs/library.md` lists the public names; the rest is internal."""

from cluejr.case.errors import CaseError
from cluejr.files import load_case
from cluejr.rules.arguments import load_cases_with
from cluejr.rules.errors import IllegalAction, RecordError
from cluejr.rules.game import Game, View
from cluejr.rules.house_rules import HouseRules

__all__ = ["CaseError", "Game", "HouseRules", "IllegalAction", "RecordError", "View", "load_case"]

load_cases_with(load_case)
