"""The deal of a table's next game: by chance, as its class has it, or around a chosen answer."""

from collections.abc import Sequence
from random import Random

from cluejr.case.case import Case
from cluejr.rules.actions import Accuse
from cluejr.rules.deal import Deal
from cluejr.rules.notepad import Notepad
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Setting


def read_answer(case: Case, parts: Sequence[str] | None) -> Accuse | None:
    if parts is None:
        return None
    rows = case.characters, case.white.labels, case.yellow.labels
    if len(parts) != len(rows):
        raise Refusal("bad-message", cause="answer: Give three ids: who, white and yellow.")
    for part, row in zip(parts, rows, strict=True):
        if part not in row:
            raise Refusal("bad-answer", part=part[:40], choices=", ".join(row))
    return Accuse(*parts)


def next_deal(case: Case, setting: Setting, random: Random) -> Deal:
    if setting.in_class and setting.in_class.seed:
        return Deal.shuffled(case, Random(f"{setting.in_class.seed} {setting.round}"))
    if setting.answer is None or setting.round > 0:
        return Deal.shuffled(case, random)
    who, white, yellow = setting.answer
    return Deal.agreeing_with(Notepad(case, {who: case.marker}, middle=(white, yellow)), random)
