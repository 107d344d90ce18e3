// A card for each seat: its portrait, its name, and whether a person or a computer plays it.

/** @import { Seat } from "../../types.js" */
import { children, chosenChild } from "../../lib/children.old.js";
import { h, redraw } from "../../lib/dom.js";
import { saved } from "../../lib/saved.ts";
import { say } from "../../lib/text.ts";
import { button, choices, control } from "../../parts/buttons.old.js";
import { picture } from "../../pictures/art.js";
import { mySeats } from "../../table/facts.js";
import { command } from "../../table/intents.js";
import { store } from "../../table/store.js";
import { change, editSeat } from "./seat-editor.js";

const PLAYED_BY = ["person", "rookie", "detective", "master"];
const NAME_LENGTH = 20;

/** The name last typed for this device's only seat. */
const myName = saved("cluejr.name", "");

export const hasRoom = () => store.shown.seats.length < store.looks.rows.characters.length;

/** Takes a seat, with the name and the help that this device had before. */
export function sitDown() {
  const child = chosenChild();
  const { name, step } = children()[child ?? ""] ?? {};
  return command("sit", {
    name: name ?? (myName.read() || null),
    person: child && { child, step },
  });
}

/** @param {AbortSignal} signal */
export function seatCards(signal) {
  const element = h("div.seats");
  /** @type {Map<string, HTMLInputElement>} Kept, so that someone joining does not wipe a half-typed name. */
  const fields = new Map(
    store.looks.rows.characters.map(({ id, name }) => [id, nameField(id, name)]),
  );

  // The game may start while a name is being typed, and not every browser then reports a change.
  signal.addEventListener("abort", () => {
    for (const field of fields.values())
      if (store.shown && field === document.activeElement) field.blur();
  });

  const draw = () => {
    const { seats, host } = store.shown;
    const mayAdd = hasRoom() && (host || mySeats().length > 0);
    const add = () => (mySeats().length ? command("sit") : sitDown());
    redraw(
      element,
      [seats.map((seat) => ({ ...seat, name: seat.mine || host || seat.name })), host, mayAdd],
      () => [
        ...seats.map((seat) => card(seat, fields.get(seat.character))),
        mayAdd &&
          button({
            key: "add",
            label: say("page.add-player"),
            icon: "icon-add",
            kind: "add",
            onTap: add,
          }),
      ],
    );
    for (const { character, name } of store.sending ? [] : seats) {
      const field = fields.get(character);
      if (field && field !== document.activeElement) field.value = name ?? "";
    }
  };
  return { element, draw };
}

/** @param {string} character @param {string} placeholder */
function nameField(character, placeholder) {
  const field = /** @type {HTMLInputElement} */ (
    h("input", {
      key: `name ${character}`,
      placeholder,
      maxlength: NAME_LENGTH,
      autocomplete: "off",
      enterkeyhint: "done",
      "aria-label": say("page.name-of", { name: placeholder }),
      onchange: () => rename(character, field.value.trim()),
    })
  );
  return field;
}

/** @param {string} character @param {string} name */
async function rename(character, name) {
  await change(character, { name: name || null });
  const [only, ...others] = store.latest?.seats.filter(({ mine }) => mine) ?? [];
  if (only?.character === character && !others.length) myName.write(only.name ?? "");
}

/** @param {Seat} seat @param {HTMLInputElement} [field] */
function card(seat, field) {
  const { character, bot, program, mine, away, head_start } = seat;
  const { host } = store.shown;
  const look = store.looks.get("characters", character);
  const face = [
    picture(look.picture),
    head_start > 0 && h("span.head-start", { "data-peeks": head_start }, picture("icon-rocket")),
  ];
  const edit = () => editSeat(character);
  const where = bot
    ? say(`page.${bot}`)
    : say(`page.is-${mine ? "here" : away ? "away" : program ? "program" : "elsewhere"}`);
  const device = program ? "icon-program" : "icon-phone";
  const editable = mine || host;
  return h(
    "div.seat",
    { role: "group", "aria-label": look.name, style: { "--colour": look.colour } },
    editable
      ? control(
          "face",
          { key: `edit ${character}`, "aria-label": say("page.edit-seat", { name: look.name }) },
          edit,
          face,
          picture("icon-settings", "badge"),
        )
      : h("div.face", null, face),
    editable ? field : h("strong", null, seat.name || look.name),
    host && (mine || bot)
      ? choices({
          key: `played-by ${character}`,
          label: say("page.played-by"),
          kind: "round",
          chosen: bot ?? "person",
          options: PLAYED_BY.map((value) => ({ value, label: say(`page.${value}`), icon: value })),
          onChoose: (value) => change(character, { bot: value === "person" ? null : value }),
        })
      : h("p.where", null, picture(bot ?? (away ? "icon-moon" : device)), where),
  );
}
