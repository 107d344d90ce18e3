// Three rows to choose an answer from. The choice is only here: never in the address or in storage.

/** @import { Looks } from "../../pictures/looks.ts" */
import { capitalised } from "../../language/grammar.ts";
import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { choices, field } from "../../parts/buttons.old.js";
import { ANSWER_ROWS } from "../../pictures/looks.ts";

export class AnswerPicker {
  #rows = h("div.answer-rows");
  #sentence = h("p.answer-so-far", { "aria-live": "polite" });
  element = h("div.answer-picker", null, this.#rows, this.#sentence);
  #parts = ANSWER_ROWS.map(() => "");

  /** @param {Looks} looks @param {AbortSignal} signal @param {() => unknown} onChange */
  constructor(looks, signal, onChange) {
    this.looks = looks;
    this.onChange = onChange;
    // Back from another site would bring the page back just as it was left.
    addEventListener("pagehide", () => this.#choose(this.#parts.map(() => "")), { signal });
    this.#draw();
  }

  /** Who, white and yellow; or null, until all three are chosen. */
  get answer() {
    return this.#parts.every(Boolean) ? this.#parts : null;
  }

  /** @param {string[]} parts */
  #choose(parts) {
    this.#parts = parts;
    this.#draw();
    this.onChange();
  }

  #draw() {
    const { looks, answer } = this;
    const labels = [
      say("hunt.who"),
      capitalised(looks.kind("white").phrase),
      capitalised(looks.kind("yellow").phrase),
    ];
    redraw(this.#rows, this.#parts, () =>
      ANSWER_ROWS.map((row, part) =>
        field(
          labels[part],
          choices({
            key: row,
            label: labels[part],
            chosen: this.#parts[part],
            options: looks.rows[row].map((it) => ({
              value: it.id,
              label: it.name,
              icon: it.picture,
            })),
            onChoose: (id) => this.#choose(this.#parts.map((was, n) => (n === part ? id : was))),
          }),
        ),
      ),
    );
    this.#sentence.textContent = answer ? looks.answerSentence(answer) : say("hunt.one-of-each");
  }
}
