"""The stars beneath a sticker or a page of the casebook."""

_EARNED_AT = (1, 3, 6, 10, 15, 25, 40, 60)
"""How many times she must have done a thing for each further star."""


def stars(times: int) -> int:
    return sum(times >= needed for needed in _EARNED_AT)
