"""What a screen shows and the guide explains. A View goes in, and plain data comes out."""

from cluejr.coach.desk import desk, is_mark
from cluejr.coach.hints import hint
from cluejr.coach.scene import scene
from cluejr.coach.sheet import boxed_sheet

__all__ = ["boxed_sheet", "desk", "hint", "is_mark", "scene"]
