// The case as players will see it: its cover, board, notepad and answer.

/** @import { Looks } from "../../pictures/looks.ts" */
import { Board } from "../../board/board.old.js";
import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { slots } from "../../parts/base.old.js";
import { openGrownUpsPanel } from "../../parts/dialog.old.js";
import { howToPlay } from "../../parts/how-to-play.old.js";
import { Notepad } from "../../parts/notepad.old.js";
import { cover } from "../../pictures/art.js";
import { ANSWER_ROWS } from "../../pictures/looks.ts";

/** @param {Looks} looks */
const sampleIds = (looks) => ANSWER_ROWS.map((row) => looks.rows[row][0].id);

/** @param {Looks} looks */
export const sampleAnswer = (looks) => looks.answerSentence(sampleIds(looks));

export class Preview {
  #cover = h("div.preview-cover");
  #board = h("div.preview-board", { role: "img", "aria-label": say("page.board") });
  #notepad = h("div.preview-notepad");
  #answer = h("div.preview-answer");
  element = h(
    "section.case-preview",
    { "aria-label": say("maker.preview") },
    this.#cover,
    this.#board,
    this.#notepad,
    this.#answer,
  );

  /** @param {Looks} looks */
  draw(looks) {
    const [{ title }, { characters }] = [looks, looks.case];
    redraw(this.#cover, [looks.display.cover, title], () => [
      cover(looks.display.cover),
      h("strong", { dir: "auto" }, h("span", null, title || say("maker.untitled"))),
    ]);
    // A board may be large, so it is not drawn again for each letter of a name.
    const pictures = looks.pieces.map(({ picture, colour }) => [picture, colour]);
    redraw(this.#board, pictures, () => {
      const board = new Board(looks);
      board.draw({ positions: Object.fromEntries(characters.map(({ id, start }) => [id, start])) });
      return board.element;
    });
    redraw(this.#notepad, looks.rows, () => {
      const notepad = new Notepad(looks);
      notepad.draw({});
      return notepad.element;
    });
    const answer = looks.answer(sampleIds(looks));
    redraw(this.#answer, [answer, sampleAnswer(looks)], () => [
      slots(answer),
      h("p", { dir: "auto" }, sampleAnswer(looks)),
    ]);
  }
}

/** The same, large, with the rules as they will be told. @param {Looks} looks */
export function openPreview(looks) {
  const preview = new Preview();
  preview.draw(looks);
  openGrownUpsPanel(say("maker.preview")).draw(null, () => [preview.element, howToPlay(looks)]);
}
