"""Simulated children, who play real games against the computer that is chosen for them."""

from random import Random

from cluejr import Game, HouseRules
from cluejr.bots import make_bot
from cluejr.bots.follower import Follower
from cluejr.learning import progress
from cluejr.learning.challenge import match_at
from cluejr.learning.child import ChildProfile
from cluejr.learning.log import ChildEntry, Played


class Distracted(Follower):
    """Follows the glow, but makes two choices in five at random."""

    def _think(self, view):
        if self._random.random() < 0.4:
            return self._random.choice(view.options())
        return super()._think(view)


CHILDREN = {
    "distracted": Distracted,
    "follows the glow": Follower,
    "thinks": lambda seed: make_bot("detective", seed),
}


def wins(kind, case, games, seed=0):
    """Whether she won each of her first games."""
    random, child, results = Random(seed), ChildProfile(), []
    for _ in range(games):
        match = match_at(child.challenge)
        rules = HouseRules((match.her_head_start, match.its_head_start))
        game = Game(case, 2, seed=random.getrandbits(32), house_rules=rules)
        players = (
            CHILDREN[kind](random.getrandbits(32)),
            make_bot(match.bot, random.getrandbits(32)),
        )
        while (seat := game.to_move) is not None:
            game.play(players[seat].choose(game.view(seat)))
        results.append(won := game.winner == 0)
        played = Played(won, named_answer=True, matched=True, step=1)
        child = progress.after(child, ChildEntry("", 0, played=played))
    return results
