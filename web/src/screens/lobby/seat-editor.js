// Everything about one seat: its character, head start, notepad, help and place in the order.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Seat } from "../../types.js" */
import { children, FACES, updateChild } from "../../lib/children.old.js";
import { h } from "../../lib/dom.js";
import { say, utter } from "../../lib/text.ts";
import { button, choices, control, field } from "../../parts/buttons.old.js";
import { sayWayBack } from "../../parts/dialog.old.js";
import { ladder } from "../../parts/ladder.old.js";
import { report } from "../../parts/notice.old.js";
import { command } from "../../table/intents.js";
import { livePanel } from "../../table/live-panel.js";
import { store } from "../../table/store.js";

const HEAD_STARTS = [0, 1, 2, 3, 4, 5, 6];

/** A child's new name, help or character stays with her. @param {string} character @param {Partial<Seat>} to */
export async function change(character, to) {
  await command("change", { character, to });
  const seat = store.latest?.seats.find((it) => it.character === (to.character ?? character));
  if (!seat?.child || !children()[seat.child]) return;
  const changes = {
    ...("name" in to && { name: seat.name }),
    ...(to.step && { step: seat.step }),
    ...(to.character && FACES.includes(seat.character) && { face: seat.character }),
  };
  if (Object.keys(changes).length) await updateChild(seat.child, { changes }).catch(report);
}

/** @param {string} character */
export function editSeat(character) {
  // The seat is followed by its place, as its character may be about to change.
  const place = store.shown.seats.findIndex((seat) => seat.character === character);
  const count = store.shown.seats.length;
  const current = () => {
    const { seats, game, host } = store.shown;
    const stands = !game && seats.length >= count && (host || seats[place]?.mine);
    return stands ? seats.map((seat) => ({ ...seat, name: null })) : null;
  };
  livePanel(say("page.this-player"), current, (close) => {
    const seat = store.shown.seats[place];
    /** @param {number} by */
    const shift = (by) => () => {
      const characters = store.shown.seats.map((other) => other.character);
      characters.splice(place + by, 0, ...characters.splice(place, 1));
      close();
      command("order", { characters });
    };
    const remove = () => {
      close();
      command("remove", { character: seat.character });
    };
    const last = store.shown.seats.length - 1;
    return [
      characterChoices(seat),
      !seat.bot && helpChoices(seat),
      field(say("page.peeks"), headStartChoices(seat)),
      h(
        "div.buttons",
        null,
        store.shown.host && [
          button({
            key: "earlier",
            label: say("page.earlier"),
            icon: "icon-up",
            disabled: place === 0,
            onTap: shift(-1),
          }),
          button({
            key: "later",
            label: say("page.later"),
            icon: "icon-down",
            disabled: place === last,
            onTap: shift(1),
          }),
        ],
        button({ key: "remove", label: say("page.remove"), icon: "icon-remove", onTap: remove }),
      ),
    ];
  });
  sayWayBack(utter("guide.for-grown-ups"));
}

/** @param {Seat} seat */
function characterChoices(seat) {
  const { seats, host } = store.shown;
  /** @param {string} id */
  const taken = (id) => seats.some(({ character, mine }) => character === id && !mine && !host);
  return choices({
    key: "character",
    label: say("word.characters"),
    kind: "round.portrait-choice",
    chosen: seat.character,
    options: store.looks.rows.characters.map(({ id, name, picture }) => ({
      value: id,
      label: name,
      icon: picture,
      disabled: taken(id),
    })),
    onChoose: (character) => change(seat.character, { character }),
  });
}

/** @param {Seat} seat */
function headStartChoices({ character, head_start }) {
  /** @param {number} count */
  const option = (count) =>
    control(
      "button.round",
      {
        key: `head-start:${count}`,
        "aria-pressed": count === head_start,
        "data-one-of": "head-start",
      },
      () => change(character, { head_start: count }),
      count,
    );
  return h(
    "div.choices",
    { role: "group", "aria-label": say("page.peeks") },
    HEAD_STARTS.map(option),
  );
}

/** A seat's step on the ladder. At the last, who marks the notepad is a choice of its own. @param {Seat} seat @returns {Child} */
export function helpChoices({ character, step, marks, help }) {
  const icons = { auto: "icon-magic", hand: "icon-pencil" };
  return [
    ladder(step, (step) => change(character, { step })),
    help === "low" &&
      choices({
        key: "marks",
        label: say("page.marks"),
        chosen: marks,
        options: /** @type {const} */ (["auto", "hand"]).map((value) => ({
          value,
          label: say(`page.marks-${value}`),
          icon: icons[value],
        })),
        onChoose: (marks) => change(character, { marks }),
      }),
  ];
}
