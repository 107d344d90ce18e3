"""How many taps a game takes in the page, for a new child on the first step."""

_TO_START = 3  # the cover, how to play, and the story
_QUESTIONS = 3  # one for each part of the answer
_TIPS = 3  # after which a piece that she walks to tips itself
_TAPS = {"accuse": 5, "end": 0}  # the button, three pictures, and "Say it"; a turn ends by itself


def taps_for(events):
    """For events as a `table` message has them, in a team's game where a player moves one pawn."""
    actions = [(event["action"].split()[0], event["lifted"]) for event in events]
    walked_to = sum(verb == "move" and bool(lifted) for verb, lifted in actions)
    played = sum(_TAPS.get(verb, 1) for verb, _ in actions)
    return _TO_START + played + min(walked_to, _TIPS) + _QUESTIONS
