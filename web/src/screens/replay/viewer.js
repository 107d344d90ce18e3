// A recorded game on the real board, a step at a time, with any seat's notepad beside it.

/** @import { Looks } from "../../pictures/looks.ts" */
/** @import { Marks } from "../../types.js" */
import { Board } from "../../board/board.old.js";
import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { button } from "../../parts/buttons.old.js";
import { Notepad } from "../../parts/notepad.old.js";
import { picture } from "../../pictures/art.js";
import { ending, tell } from "./telling.js";

/**
 * @typedef {object} Step
 * @property {number} seat
 * @property {number | string | null} roll
 * @property {string | null} lifted
 * @property {string | null} under
 * @property {string} [pawn]
 * @property {string[]} [route] From where the pawn stood.
 * @property {string[]} [accusation]
 * @property {boolean} [correct]
 */

/**
 * What `coach/replay.py` gives.
 * @typedef {object} Replay
 * @property {string[]} players
 * @property {{winners: number[]} | null} outcome
 * @property {string[] | null} answer
 * @property {{turn: number, step: Step | null, positions: Record<string, string>, notepads: number[]}[]} frames
 * @property {{marks: Marks, lifted: string[], solutions: number}[]} notepads
 */

const HOP_MS = 130;

export class Viewer {
  #at = 0;
  /** The seat whose notepad was asked for. Without one, it is that of whoever plays. @type {number | null} */
  #seat = null;
  /** Counts the drawings, so that a walk stops when another step is shown. */
  #drawing = 0;

  /** @param {Looks} looks @param {Replay} game */
  constructor(looks, game) {
    this.looks = looks;
    this.game = game;
    this.secrets = game.outcome !== null;
    this.board = new Board(looks);
    this.trail = h("div.replay-trail", { "aria-hidden": true });
    this.board.targets.before(this.trail);
    this.notepad = new Notepad(looks);
    this.story = h("div.replay-story", { role: "status" });
    this.seats = h("div.replay-seats");
    this.sheet = h("div.replay-notepad");
    const range = { type: "range", max: game.frames.length - 1, value: 0, key: "steps" };
    this.slider = /** @type {HTMLInputElement} */ (
      h("input", { ...range, "aria-label": say("replay.steps") })
    );
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
    /** @param {"back" | "on"} way @param {string} icon @param {number} by */
    const arrow = (way, icon, by) => {
      const onTap = () => this.goTo(this.#at + by);
      const props = { "data-repeats": true };
      return button({ key: way, label: say(`replay.${way}`), icon, kind: "round", props, onTap });
    };
    const controls = [arrow("back", "icon-back", -1), this.slider, arrow("on", "icon-next", 1)];
    this.element = h(
      "div.replay",
      null,
      this.board.element,
      h(
        "div.replay-side",
        null,
        h("div", null, h("div.replay-controls", null, controls), this.story),
        h("div", null, this.seats, this.sheet),
      ),
    );
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && event.target !== this.slider) this.goTo(this.#at + by);
  }

  /** @param {number} place */
  async goTo(place) {
    if (!this.game.frames[place]) return;
    const onward = place === this.#at + 1;
    this.#at = place;
    this.#draw();
    const drawing = this.#drawing;
    const { pawn, route = [] } = this.game.frames[place].step ?? {};
    for (let n = 1; onward && pawn && n < route.length && drawing === this.#drawing; n++) {
      await this.board.hop(pawn, route[n - 1], route[n], HOP_MS);
    }
  }

  #draw() {
    const { looks, game, secrets } = this;
    const { turn, step, positions, notepads } = game.frames[this.#at];
    const seat = this.#seat ?? step?.seat ?? 0;
    const { marks, lifted, solutions } = game.notepads[notepads[seat]];
    this.#drawing++;
    this.slider.value = `${this.#at}`;
    this.board.draw({ positions, lifted });
    this.trail.replaceChildren(...(step?.route ?? []).map((space) => this.#spaceTag(space)));

    const { icon, words } = tell(looks, game, step, secrets);
    if (this.#at === game.frames.length - 1) words.push(...ending(looks, game));
    const when = say(turn ? "replay.turn" : step ? "replay.head-start" : "replay.start", { turn });
    this.story.replaceChildren(picture(icon), h("p", null, h("b", null, when), words.join(" ")));

    redraw(this.seats, [seat, secrets && solutions], () => [
      game.players.map((_, number) => this.#seatButton(number, number === seat)),
      secrets && h("span", null, say("replay.answers-left", { count: solutions })),
    ]);
    redraw(this.sheet, secrets, () => (secrets ? this.notepad.element : this.#revealButton()));
    if (secrets) this.notepad.draw(marks);
  }

  /** @param {string} space */
  #spaceTag(space) {
    const style = this.board.cell(this.board.layout.space(space));
    return h("div.cell", { style }, h("span", null, space));
  }

  /** @param {number} seat @param {boolean} pressed */
  #seatButton(seat, pressed) {
    const { name, picture: icon } = this.looks.piece(this.game.players[seat]);
    const onTap = () => {
      this.#seat = this.#seat === seat ? null : seat;
      this.#draw();
    };
    const label = say("replay.notepad-of", { name });
    return button({ key: `seat:${seat}`, label, icon, kind: "round", pressed, onTap });
  }

  #revealButton() {
    const onTap = () => {
      this.secrets = true;
      this.#draw();
    };
    return button({ key: "secrets", label: say("replay.show-secrets"), icon: "icon-eye", onTap });
  }
}
