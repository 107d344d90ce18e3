"""What a screen shows and the guide explains. A View goes in, and plain data comes out."""

from cluejr.coach.desk import desk, due_marks, is_mark
from cluejr.coach.hints import hint
from cluejr.coach.scene import scene
from cluejr.coach.sheet import boxed_sheet

__all__ = ["boxed_sheet", "desk", "due_marks", "hint", "is_mark", "scene"]
