// A tile for each table of a class, and how many are done or stuck.

/** @import { Standing } from "./types.js" */
import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { control } from "../../parts/buttons.old.js";
import { picture } from "../../pictures/art.js";

/** @type {Record<Standing["status"], string>} */
export const STATUS_PICTURES = {
  playing: "icon-magnifier",
  sure: "icon-hint",
  done: "icon-trophy",
  away: "icon-moon",
  idle: "icon-hourglass",
  guessing: "icon-question",
};
/** With more tables than this the tiles are smaller, so that thirty fit on a projector. */
const ROOMY = 12;

/** @param {(number: number) => void} onOpen */
export function tableTiles(onOpen) {
  const [element, tally] = [h("div.tiles"), h("p.tally", { role: "status" })];
  /** @param {Standing[]} tables */
  const draw = (tables) => {
    const counts = {
      tables: tables.length,
      stuck: tables.filter(({ stuck }) => stuck).length,
      solved: tables.filter(({ solved }) => solved).length,
    };
    redraw(tally, counts, () =>
      Object.entries(counts).map(
        ([what, count]) =>
          count > 0 && h("span", { "data-kind": what }, say(`class.count-${what}`, { count })),
      ),
    );
    element.classList.toggle("many", tables.length > ROOMY);
    // Each tile is redrawn by itself, so that news of one takes no other from under her finger.
    redraw(
      element,
      tables.map(({ number }) => number),
      () => (tables.length ? tables.map(() => h("div")) : nobodyYet()),
    );
    for (const [index, { number, status, stuck, solved, notepads }] of tables.entries()) {
      const shown = { number, status, stuck, solved, progress: notepads.map((it) => it.progress) };
      redraw(element.children[index], shown, () => tile(shown, onOpen));
    }
  };
  return { element, tally, draw };
}

const nobodyYet = () => h("p.nobody", null, picture("guide"), say("class.nobody"));

/**
 * @param {Pick<Standing, "number" | "status" | "stuck" | "solved"> & {progress: number[]}} table
 * @param {(number: number) => void} onOpen
 */
function tile({ number, status, stuck, solved, progress }, onOpen) {
  return control(
    "table-tile",
    {
      key: `table ${number}`,
      "data-kind": stuck ? "stuck" : solved ? "solved" : null,
      "data-status": status,
      title: say("class.table", { number }),
    },
    () => onOpen(number),
    h("strong", null, number),
    picture(STATUS_PICTURES[status]),
    h("span", null, say(`class.is-${status}`)),
    h(
      "span.bars",
      null,
      progress.map((part) => h("i", { style: { "--part": part } })),
    ),
    solved && status !== "done" && picture("icon-trophy", "badge"),
  );
}
