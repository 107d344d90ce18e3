// The notepad beside the board. On a shared screen a curtain hangs in its place.

import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.js";
import { Notepad } from "../../parts/notepad.js";
import { cover } from "../../pictures/art.js";
import { curtainButton } from "../../sheets/curtain.js";
import { isShared, notepadSeat } from "../../table/facts.js";
import { openSheet } from "../../table/intents.js";
import { shownMarks } from "../../table/marks.js";
import { store } from "../../table/store.js";

export function sideNotepad() {
  const element = h("div.side");
  const notepad = new Notepad(store.looks);

  /** @param {number | null} seat */
  const contents = (seat) => {
    if (seat === null)
      return h(
        "div.poster",
        null,
        cover(store.looks.display.cover),
        h("p", null, store.looks.question),
      );
    // A peek has had its "eyes shut" already. A notepad has not, so it takes a second tap.
    const open = () =>
      openSheet(store.secret?.kind ?? "notepad", seat, { throughCurtain: !!store.secret });
    if (isShared()) return curtainButton("side-notepad", seat, open);
    const label = say("page.open-notepad");
    return [
      notepad.element,
      h("button.enlarge", { key: "side-notepad", "aria-label": label, onclick: open }),
    ];
  };

  const draw = () => {
    const seat = notepadSeat();
    redraw(element, [seat, isShared()], () => contents(seat));
    // After a wrong accusation the desk holds the answer, which its own card shows first.
    if (store.desk && !isShared() && store.secret?.kind !== "wrong")
      notepad.draw(shownMarks(store.desk));
  };
  return { element, draw };
}
