// The whole notepad.

import { utter } from "../lib/text.ts";
import type { Line } from "../parts/guide.tsx";
import { lessonLine } from "../parts/lesson.ts";
import { sure } from "../screens/play/narration.ts";
import { characterAt } from "../screens/table/view.ts";
import { myMove, turnOf, wantsHelp } from "../table/facts.ts";
import { AccuseButton, BackButton, mayAccuse, UndoButton } from "./buttons.tsx";
import type { CardView, Content } from "./content.ts";
import { slipLine } from "./idea.tsx";
import { markOnTap } from "./questions.tsx";

export function notepad(view: CardView): Content {
  const { marks, slips, hiding } = view.desk.notepad;
  const slip = slips.find((it) => wantsHelp(view, view.card.seat) || it.slip === "wrong");
  const [invitation, byHand] = [inviteToAccuse(view), !!view.desk.own_marks];
  return {
    line: slip ? slipLine(view, slip, false) : (invitation ?? remark(view)),
    next: slip ? [slip.picture] : invitation ? ["accuse"] : [],
    out: "done",
    pad: { marks, hiding, byHand, onTap: byHand ? markOnTap(view) : undefined },
    buttons: (
      <>
        <UndoButton view={view} />
        <AccuseButton view={view} />
        <BackButton view={view} data-key="done" class="go" />
      </>
    ),
  };
}

function remark(view: CardView): Line {
  const [{ seat, openedAt }, { desk }] = [view.card, view];
  // The turn has come round while the notepad lay open.
  if (myMove(view) === seat && turnOf(view.shown).steps !== openedAt)
    return { ...utter("guide.notepad-turn"), pictures: ["icon-back", "die:3"] };
  // One that she has yet to circle would give its answer away.
  const circled = desk.lessons.filter(
    ({ row, id }) => desk.notepad.marks[`${row}/${id}`] === "circle",
  );
  const lesson = wantsHelp(view, seat) && circled.at(-1);
  if (lesson) return lessonLine(view.looks, lesson);
  return {
    ...utter(desk.own_marks ? "guide.notepad-hand" : "guide.notepad"),
    pictures: [characterAt(view, seat).picture, "icon-notepad"],
  };
}

/** For a player who is being helped, once all three are known and she may say so. */
export function inviteToAccuse(view: CardView) {
  const [{ seat }, { answer }] = [view.card, view.desk];
  return answer && wantsHelp(view, seat) && mayAccuse(view) ? sure(view, seat, answer) : undefined;
}
