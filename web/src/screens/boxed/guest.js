// Mrs. White or Dr. Orchid: printings of both editions differ. Only her name and picture change.

/** @import { Look } from "../../pictures/looks.ts" */
/** @import { CaseData } from "../../types.js" */
import { englishName, say, wordsOf } from "../../lib/text.ts";
import { choices } from "../../parts/buttons.old.js";
import { Looks } from "../../pictures/looks.ts";

/** @typedef {"white" | "orchid"} Guest */
/** @type {Guest[]} */
const GUESTS = ["white", "orchid"];

/** The suspect who may be either, if the case has one. @param {Looks} looks @returns {Look | undefined} */
export function guestOf(looks) {
  const found = looks.rows.characters.filter(({ picture, given }) =>
    GUESTS.some((guest) => picture === guest && given === englishName(guest)),
  );
  return found.length === 1 ? found[0] : undefined;
}

/** @param {CaseData} data @param {Guest | null} guest Null leaves the case as it is. */
export function looksWith(data, guest) {
  const looks = new Looks(data);
  const id = guestOf(looks)?.id;
  if (!id || !guest) return looks;
  const colour = guest === "white" ? "white" : "pink";
  /** @type {import("../../types.js").Listed} */
  const changed = { [id]: { name: englishName(guest), picture: guest, colour } };
  const characters = { ...looks.display.characters, ...changed };
  return new Looks({ ...data, display: { ...looks.display, characters } });
}

/** @param {string | null} chosen @param {(guest: Guest) => unknown} onChoose */
export function guestChoices(chosen, onChoose) {
  return choices({
    key: "guest",
    label: say("boxed.which-guest"),
    chosen: /** @type {Guest} */ (chosen),
    options: GUESTS.map((value) => ({
      value,
      label: wordsOf().noun(englishName(value), true).name,
      icon: value,
    })),
    onChoose,
  });
}
