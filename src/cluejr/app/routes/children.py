"""A child's progress. Her profile is sent along, and never stored."""

from dataclasses import dataclass, field

from cluejr.app.state import AppState
from cluejr.app.wire.web import Request, Response, json_response
from cluejr.learning import casebook, progress, school
from cluejr.learning.casebook import SkillReport, StickerCount
from cluejr.learning.child import FACES, ChildProfile
from cluejr.learning.ladder import Step
from cluejr.learning.log import ChildEntry, first_entry
from cluejr.learning.puzzles.puzzle import Chapter
from cluejr.learning.school import ChapterStanding
from cluejr.table.lobby import read_name


@dataclass
class ChildUpdate:
    child: ChildProfile | None
    """None for a new child."""
    entry: ChildEntry | None = None
    other_faces: list[str] = field(default_factory=list)
    """Those of the device's other children."""


@dataclass
class ChildProgress:
    child: ChildProfile
    first_entry: ChildEntry | None
    """For a child who had no log."""
    faces: list[str]
    """Those that she can choose from."""
    stickers: list[StickerCount]
    new_stickers: list[str]
    report: list[SkillReport]
    offer: Step | None
    chapters: list[ChapterStanding]
    next_chapter: Chapter | None


async def update_child(state: AppState, request: Request[ChildUpdate]) -> Response[ChildProgress]:
    update = await request.read(ChildUpdate, state.limits.message_bytes)
    free = [face for face in FACES if face not in update.other_faces]
    before = update.child or ChildProfile(face=(free or FACES)[0])
    child = progress.after(before, *filter(None, [update.entry]))
    read_name(child.name or "")
    return json_response(
        ChildProgress(
            child=child,
            first_entry=first_entry(before) if before.format == 1 else None,
            faces=[face for face in FACES if face in free or face == child.face],
            stickers=casebook.stickers(child),
            new_stickers=casebook.new_stickers(before, child),
            report=casebook.report(child),
            offer=progress.offer(child),
            chapters=school.standings(child),
            next_chapter=school.next_chapter(child),
        )
    )
