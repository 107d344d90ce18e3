// Rows of pictures with crosses and circles: the notepad, and the rows to accuse from.

/** @import { Look, Looks } from "../pictures/looks.js" */
/** @import { Marks, Row } from "../types.js" */
import { h, redraw, s } from "../lib/dom.js";
import { say } from "../lib/text.js";
import { picture } from "../pictures/art.js";
import { ROWS } from "../pictures/looks.js";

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

export class Notepad {
  #drawn = false;

  /**
   * @param {Looks} looks
   * @param {{rows?: Row[], onTap?: (picture: string) => void}} [options] With `onTap`, each picture
   *   is a button whose key is its `row/id`.
   */
  constructor(looks, { rows = ROWS, onTap } = {}) {
    /** @type {{key: string, look: Look, element: HTMLElement, mark: HTMLElement}[]} */
    this.cells = [];
    /** @param {Look} look */
    const cell = (look) => {
      const key = `${look.row}/${look.id}`;
      const mark = h("span.mark");
      const element = onTap
        ? h("button.note", { key, onclick: () => onTap(key) })
        : h("span.note", { role: "img" });
      element.append(picture(look.picture), mark);
      this.cells.push({ key, look, element, mark });
      return element;
    };
    const style = { "--across": Math.max(...rows.map((row) => looks.rows[row].length)) };
    this.element = h(
      "div.notepad",
      { style },
      rows.map((row) =>
        h(
          `div.notes.${row}`,
          { role: "group", "aria-label": looks.plural(row) },
          looks.rows[row].map(cell),
        ),
      ),
    );
  }

  /** @param {Marks} marks @param {string[]} [picked] Pictures to show as chosen. */
  draw(marks, picked) {
    for (const { key, look, element, mark } of this.cells) {
      const kind = marks[key];
      element.dataset.mark = kind ?? "";
      element.setAttribute(
        "aria-label",
        kind ? say(`page.${kind}`, { name: look.name }) : look.name,
      );
      if (picked) element.setAttribute("aria-pressed", `${picked.includes(key)}`);
      redraw(mark, kind, () => kind && crayon(kind, this.#drawn));
    }
    this.#drawn = true;
  }
}
