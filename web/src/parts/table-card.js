// A table in a list: its cover, who sits there, and when it was last played.

/** @import { TableCard } from "../types.js" */
import { h } from "../lib/dom.js";
import { language, say, titleOf } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { cover, picture } from "../pictures/art.js";
import { lookOf } from "../pictures/looks.ts";
import { control } from "./buttons.old.js";

/** @param {TableCard} table @param {string} character */
export const lookAt = ({ display, characters }, character) =>
  lookOf(display, "characters", character, characters.indexOf(character));

/** @param {TableCard} table */
export function tableCard(table) {
  const when = new Date(table.updated * 1000).toLocaleString(language.code, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const line = table.prepared_for
    ? say("page.prepared", { code: table.code })
    : say("page.table-line", { code: table.code, when });
  const faces = table.seats.map(({ character }) => picture(lookAt(table, character).picture));
  return [
    cover(table.display.cover),
    h(
      "span.about",
      null,
      h(
        "span.title",
        null,
        [
          table.characters.length ? titleOf(table) : say("server.damaged-title"),
          ...table.seats.flatMap(({ name }) => name ?? []),
        ].join(" · "),
      ),
      h("span.faces", null, faces),
      h("small", null, line),
    ),
  ];
}

/** The card as a button that opens its table. @param {TableCard} table @param {string} icon @param {string} [verb] */
export function tableButton(table, icon, verb) {
  return control(
    "table-card",
    { key: `table ${table.code}` },
    () => go(`/t/${table.code}`),
    verb && h("span.unseen", null, verb),
    tableCard(table),
    picture(icon),
  );
}
