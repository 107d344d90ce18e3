// A table in a list: its cover, who sits there, and when it was last played.

/** @import { TableCard } from "../types.js" */
import { h } from "../lib/dom.js";
import { say } from "../lib/text.js";
import { cover, picture } from "../pictures/art.js";
import { lookOf } from "../pictures/looks.js";

/** @param {TableCard} table @param {string} character */
export const lookAt = ({ display, characters }, character) =>
  lookOf(display, "characters", character, characters.indexOf(character));

/** @param {TableCard} table */
export function tableCard(table) {
  const when = new Date(table.updated * 1000).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const faces = table.seats.map(({ character }) => picture(lookAt(table, character).picture));
  return [
    cover(table.display.cover),
    h(
      "span.about",
      null,
      h(
        "span.title",
        null,
        [table.title, ...table.seats.flatMap(({ name }) => name ?? [])].join(" · "),
      ),
      h("span.faces", null, faces),
      h("small", null, say("page.table-line", { code: table.code, when })),
    ),
  ];
}
