// The row of buttons: one big one for whatever comes next, with help, notepad and accuse beside it.

import { curtainButton } from "../../cards/curtain.js";
/** @import { Secret } from "../../table/store.js" */
/** @import { Moment } from "../../table/moment.js" */
import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { button, control } from "../../parts/buttons.old.js";
import { picture } from "../../pictures/art.js";
import {
  fullNameOf,
  game,
  isShared,
  lookOfSeat,
  myMove,
  mySeats,
  seatInView,
} from "../../table/facts.js";
import { askForHint, command, openCard, playAction, showAnswer } from "../../table/intents.js";
import { store } from "../../table/store.js";
import { playAgain } from "../result/again.js";
import { standIn, waitButton } from "./seat-panel.js";

export class Actions {
  /** Long-lived, so that the director can tumble it. */
  die = h("div.die");
  #main = h("div.main");
  #tools = h("div.tools");
  element = h("div.actions", null, this.#main, this.#tools);

  /** @param {Moment} now */
  draw({ main }) {
    const { roll, to_move, may_accuse } = game();
    const mover = to_move ?? 0;
    redraw(this.die, [roll, mover, store.shown.seats[mover].bot], () =>
      roll
        ? h(
            "div",
            { role: "img", "aria-label": say("page.die-shows", { face: roll }) },
            picture(`die:${roll}`),
          )
        : picture(store.shown.seats[mover].bot ?? lookOfSeat(mover).picture),
    );
    redraw(
      this.#main,
      [main, main && main !== "finish" && [mover, fullNameOf(mover), store.secret, isShared()]],
      () => (main ? MAIN[main](mover) : this.die),
    );
    const [seat, acting] = [seatInView(), store.secret ? null : myMove()];
    const inputs = [
      seat,
      acting,
      may_accuse,
      isShared(),
      game().options.length < 2,
      !game().finishing,
    ];
    redraw(this.#tools, [main === "finish", store.shown.may_wait, inputs], () => {
      if (main === "finish") return againButton();
      return seat === null ? waitButton() : tools(seat, acting);
    });
  }
}

/** @type {Record<NonNullable<Moment["main"]>, (mover: number) => import("../../lib/dom.js").Child>} */
const MAIN = {
  roll: () =>
    control(
      "roll",
      { key: "roll", "aria-label": say("page.roll") },
      () => playAction("roll"),
      picture(`die:${store.looks.case.die.at(-1)}`, "tossed"),
    ),
  end: () =>
    button({
      key: "end",
      label: say("page.end"),
      icon: "icon-next",
      kind: "tile.go",
      onTap: () => playAction("end"),
    }),
  look: () => {
    const { kind, seat } = /** @type {Secret} */ (store.secret);
    const onTap = () => openCard(kind, seat, { throughCurtain: true });
    if (isShared()) return curtainButton("look", seat, onTap);
    return button({
      key: "look",
      label: say("page.look"),
      icon: "icon-eye",
      kind: "tile.go",
      onTap,
    });
  },
  finish: () => showAnswerButton("tile.go"),
  "come-back": () =>
    button({
      key: "come-back",
      label: say("page.come-back"),
      icon: "person",
      kind: "tile.go",
      onTap: comeBack,
    }),
  "stand-in": (seat) =>
    button({
      key: "stand-in",
      label: say("page.stand-in", { name: fullNameOf(seat) }),
      icon: "detective",
      kind: "tile",
      onTap: () => standIn(seat, { surely: true }),
    }),
};

/** @param {string} kind */
const showAnswerButton = (kind) =>
  button({
    key: "show-answer",
    label: say("page.show-answer"),
    icon: "icon-eye",
    kind,
    onTap: showAnswer,
  });

const againButton = () =>
  button({
    key: "again",
    label: say("page.again"),
    icon: "icon-again",
    kind: "tile",
    onTap: playAgain,
  });

function comeBack() {
  for (const seat of mySeats()) {
    if (store.shown.seats[seat].autopilot) command("autopilot", { seat, on: false });
  }
}

/** @param {number} seat Whose notepad is on offer. @param {number | null} acting */
function tools(seat, acting) {
  const notepad = () => openCard("notepad", seat);
  return [
    game().finishing
      ? showAnswerButton("tile")
      : button({
          key: "hint",
          label: say("page.hint"),
          icon: "icon-hint",
          kind: "tile",
          disabled: acting === null || (isShared() && game().options.length < 2),
          onTap: askForHint,
        }),
    button({
      key: "notepad",
      label: say("page.notepad"),
      icon: "icon-notepad",
      kind: "tile.small-screens",
      onTap: notepad,
    }),
    button({
      key: "accuse",
      label: say("page.accuse"),
      icon: "icon-accuse",
      kind: "tile",
      disabled: acting === null || !game().may_accuse,
      onTap: () => openCard("accuse", acting ?? seat),
    }),
  ];
}
