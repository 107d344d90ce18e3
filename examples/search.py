"""A search bot: it tries its options in sampled games, and takes the one that leaves it ahead."""

from random import Random

from cluejr.bots import make_bot


class Search:
    def __init__(self, seed=None, samples=12, depth=3):
        self.random, self.samples, self.depth = Random(seed), samples, depth
        self.policy = make_bot("detective", seed)

    def choose(self, view):
        if len(view.options()) == 1 or view.notepad.answer:
            return self.policy.choose(view)
        worlds = [view.sample(self.random) for _ in range(self.samples)]
        # A clue in reach is worth taking, so only those options are searched.
        now = {option: self.rollout(worlds[0].copy(0), option, 1) > 0 for option in view.options()}
        options = [option for option in now if now[option]] or list(now)
        dice, turns = self.random.getrandbits(32), self.depth * len(view.players)

        def worth(option):  # every option meets the same deals and dice
            games = (world.copy(seed=dice + n) for n, world in enumerate(worlds))
            return sum(self.rollout(game, option, turns) for game in games)

        return max(options, key=worth)

    def rollout(self, game, action, turns):
        """Play on for some turns. Gives the clues that this seat found, less its rivals'."""
        view, seat, lead, weight = game.view(game.to_move), game.to_move, 0, 1
        while turns and not str(action).startswith("accuse"):
            game.play(action)
            if game.view(None).history[-1].lifted in view.notepad.needed:
                lead += weight if view.seat == seat else -weight / (len(view.players) - 1)
            if game.to_move is None:  # the game is over: a team has run out of turns
                break
            turns, weight = (turns - 1, weight * 0.9) if str(action) == "end" else (turns, weight)
            view = game.view(game.to_move)
            action = view.options()[0] if len(view.options()) == 1 else self.policy.choose(view)
        return lead
