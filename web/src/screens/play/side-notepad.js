// The notepad beside the board. On a shared screen a curtain hangs in its place.
// A screen that watches a team shows the team's.

import { curtainButton } from "../../cards/curtain.js";
import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { Notepad } from "../../parts/notepad.old.js";
import { cover } from "../../pictures/art.js";
import { isShared, seatInView } from "../../table/facts.js";
import { openCard } from "../../table/intents.js";
import { store } from "../../table/store.js";

export function sideNotepad() {
  const element = h("div.side");
  const notepad = new Notepad(store.looks);

  /** @param {number | null} seat */
  const contents = (seat) => {
    if (store.shown.team_notepad) return notepad.element;
    if (seat === null)
      return h(
        "div.poster",
        null,
        cover(store.looks.display.cover),
        h("p", null, store.looks.question.text),
      );
    // A peek has had its "eyes shut" already. A notepad has not, so it takes a second tap.
    const open = () =>
      openCard(store.secret?.kind ?? "notepad", seat, { throughCurtain: !!store.secret });
    if (isShared()) return curtainButton("side-notepad", seat, open);
    const label = say("page.open-notepad");
    return [
      notepad.element,
      h("button.enlarge", { key: "side-notepad", "aria-label": label, onclick: open }),
    ];
  };

  const draw = () => {
    const seat = seatInView();
    // After a wrong accusation the desk holds the answer, which its own card shows first.
    const shown = store.secret?.kind === "wrong" && !isShared() ? null : seat;
    const { team_notepad } = store.shown;
    redraw(element, [shown, isShared(), !team_notepad], () => contents(shown));
    const drawn = team_notepad ?? (!isShared() && shown !== null && store.desk?.notepad);
    if (drawn) notepad.draw(drawn.marks, drawn);
  };
  return { element, draw };
}
