""" "Help me": a good next action, and why. It uses one seat's view and nothing else."""

from typing import Any

from cluejr.bots import make_bot


def hint(view: Any) -> dict[str, Any] | None:
    if not view.legal_actions():
        return None
    return {"action": str(make_bot("detective", 0).choose(view)), "why": "go-on", "piece": None}
