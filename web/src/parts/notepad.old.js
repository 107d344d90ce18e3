// Rows of pictures with crosses and circles: the notepad, the rows to accuse from, and one
// row's line-up.

/** @import { Look, Looks } from "../pictures/looks.ts" */
/** @import { Marks, Row } from "../types.js" */
import { h, redraw, s } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { picture } from "../pictures/art.js";
import { ANSWER_ROWS } from "../pictures/looks.ts";

/** Short rows keep the size of this many, or a small case's notepad would grow too tall. */
const FEWEST_ACROSS = 6;

const STROKES = {
  cross: ["M18 16Q48 46 84 84", "M83 17Q50 52 16 83"],
  circle: ["M58 7C20 2 3 30 6 54S34 96 56 94S97 70 94 44S66 3 38 11"],
};

/** A crayon stroke, which draws itself if it is `fresh`. @param {"cross" | "circle"} mark @param {boolean} [fresh] */
export function crayon(mark, fresh = false) {
  return s(
    `svg.crayon.${mark}.${fresh ? "fresh" : ""}`,
    { viewBox: "0 0 100 100", "aria-hidden": true },
    STROKES[mark].map((d) => s("path", { d, pathLength: 1 })),
  );
}

/**
 * @typedef {object} Rows
 * @property {Row[]} [rows]
 * @property {(picture: string) => void} [onTap] With it, each picture is a button whose key is its `row/id`.
 * @property {boolean} [oneToARow] Whether a tap takes the place of the last one in its row.
 * @property {string} [lineUp] Stands the row on a stage. This is the picture that is being talked of.
 */

/**
 * @typedef {object} Marking
 * @property {string[]} [picked] Pictures to show as chosen.
 * @property {string[]} [hiding] Characters who are crossed off, and still hide a clue.
 */

export class Notepad {
  #drawn = false;

  /** @param {Looks} looks @param {Rows} [options] */
  constructor(looks, { rows = ANSWER_ROWS, onTap, oneToARow, lineUp } = {}) {
    /** @type {{key: string, look: Look, element: HTMLElement, mark: HTMLElement}[]} */
    this.cells = [];
    this.lineUp = lineUp;
    /** @param {Look} look */
    const cell = (look) => {
      const key = `${look.row}/${look.id}`;
      const mark = h("span.mark");
      const element = onTap
        ? h("button.note", { key, "data-one-of": oneToARow && look.row, onclick: () => onTap(key) })
        : h("span.note", { role: "img" });
      element.classList.toggle("talked-of", key === lineUp);
      element.append(h("span.thing", null, picture(look.picture), mark));
      this.cells.push({ key, look, element, mark });
      return element;
    };
    const longest = Math.max(...rows.map((row) => looks.rows[row].length));
    const style = { "--across": Math.max(longest, lineUp ? 0 : FEWEST_ACROSS) };
    this.element = h(
      lineUp ? "div.line-up" : "div.notepad",
      { style },
      rows.map((row) =>
        h(
          `div.notes.${row}`,
          { role: "group", "aria-label": looks.kinds(row).name },
          looks.rows[row].map(cell),
        ),
      ),
    );
  }

  /** @param {Marks} marks @param {Marking} [more] */
  draw(marks, { picked, hiding = [] } = {}) {
    for (const { key, look, element, mark } of this.cells) {
      const kind = marks[key];
      const hides = kind === "cross" && look.row === "characters" && hiding.includes(look.id);
      const state = hides ? "hiding" : kind;
      element.dataset.mark = kind ?? "";
      element.setAttribute(
        "aria-label",
        state ? say(`page.${state}`, { name: look.name }) : look.name,
      );
      if (picked) element.setAttribute("aria-pressed", `${picked.includes(key)}`);
      redraw(mark, state, () => [
        kind && crayon(kind, this.#drawn || key === this.lineUp),
        hides && picture("hidden:white", "badge"),
      ]);
    }
    this.#drawn = true;
  }
}
