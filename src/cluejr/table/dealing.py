"""The deal of a table's next game: by chance, as its class has it, or around a chosen answer."""

from collections.abc import Sequence
from random import Random

from cluejr.case.case import Case
from cluejr.rules.actions import Accuse
from cluejr.rules.deal import Deal
from cluejr.rules.notepad import Notepad
from cluejr.table import guided
from cluejr.table.refusal import Refusal
from cluejr.table.setting import Setting


def answer_rows(case: Case) -> tuple[tuple[str, ...], ...]:
    return case.characters, case.white.labels, case.yellow.labels


def read_answer(case: Case, parts: Sequence[str] | None) -> Accuse | None:
    if parts is None:
        return None
    rows = answer_rows(case)
    if len(parts) != len(rows):
        raise Refusal("bad-message", cause="answer: Give three ids: who, white and yellow.")
    for part, row in zip(parts, rows, strict=True):
        if part not in row:
            raise Refusal("bad-answer", part=part[:40], choices=", ".join(row))
    return Accuse(*parts)


def renamed(answer: Accuse, old: Case, new: Case) -> Accuse:
    """The same answer after an edit to its case, in which a new name gives a thing a new id."""

    def follow(part: str, before: Sequence[str], after: Sequence[str]) -> str:
        if part in after or part not in before or len(before) != len(after):
            return part
        in_its_place = after[before.index(part)]
        return part if in_its_place in before else in_its_place

    return Accuse(*map(follow, answer, answer_rows(old), answer_rows(new)))


def next_deal(case: Case, setting: Setting, random: Random) -> Deal:
    if setting.in_class and setting.in_class.seed:
        return Deal.shuffled(case, Random(f"{setting.in_class.seed} {setting.round}"))
    if (answer := (setting.round == 0 and setting.answer) or setting.chosen) is None:
        if setting.is_guided:
            return Deal.agreeing_with(Notepad(case, {guided.culprit(case): case.marker}), random)
        return Deal.shuffled(case, random)
    # The case may have lost a part of a chosen answer in an edit. The other parts still hold.
    parts = zip(answer, answer_rows(case), strict=True)
    who, white, yellow = (part if part in row else random.choice(row) for part, row in parts)
    return Deal.agreeing_with(Notepad(case, {who: case.marker}, middle=(white, yellow)), random)
