// One player's notepad for a game on a real table. The guide never speaks: rivals sit close by.

/** @import { Look } from "../../pictures/looks.ts" */
/** @import { Caption, CaseData } from "../../types.js" */
/** @import { Entry, News } from "./jottings.js" */
import { find, h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { currentPath, go } from "../../navigation.ts";
import { glow } from "../../next.js";
import { button, control } from "../../parts/buttons.old.js";
import { confirm } from "../../parts/dialog.old.js";
import { topBar } from "../../parts/frame.old.js";
import { Guide } from "../../parts/guide.old.js";
import { Notepad } from "../../parts/notepad.old.js";
import { picture } from "../../pictures/art.js";
import { basesOf, colourUnder } from "../../pictures/bases.ts";
import { ANSWER_ROWS } from "../../pictures/looks.ts";
import { guestChoices, guestOf, looksWith } from "./guest.js";
import { Jottings, sightingsOf } from "./jottings.js";
import { askingLine, changeLine, reasonLine, refusalLine, restingLine } from "./lines.js";
import { labelButtons, notedUnder, pieceButtons } from "./tray.js";

export class Pad {
  /** @type {Look | null} The piece that has been tapped, until its label is. */
  #lifted = null;
  /** @type {(Caption & {doubted?: string[]}) | null} About what has just happened. */
  #remark = null;
  /** @type {Entry | null} The last thing that the player tapped in, whether or not it was kept. */
  #tried = null;
  #changingGuest = false;
  #guide = new Guide();
  #tray = h("div.boxed-tray");
  #buttons = h("div.buttons");
  #corner = h("div.boxed-corner");
  #body = h("div.boxed");

  /** @param {string} ref @param {CaseData} data @param {AbortSignal} signal */
  constructor(ref, data, signal) {
    this.data = data;
    this.jottings = new Jottings(ref, data, signal, (news) => this.#hear(news));
    this.kept = this.jottings.kept;
    this.looks = looksWith(data, this.kept.read().guest);
    this.notepad = this.#newNotepad();
    this.elements = [topBar(this.looks.title, () => go("/"), this.#corner), this.#body];
    // Another tab may hold the same notepad.
    addEventListener("storage", () => this.jottings.check(), { signal });
  }

  #draw() {
    const { guest, hidden } = this.kept.read();
    const either = guestOf(this.looks);
    const asking = either && (!guest || this.#changingGuest);
    const state = hidden ? "hidden" : asking ? "guest" : "open";
    this.#body.dataset.state = state;
    redraw(this.#corner, [state, guest], () => state === "open" && either && this.#swap(either));
    redraw(this.#body, [state, guest], () => this.#parts(state));
    if (state === "open") this.#drawOpen();
    if (state === "guest")
      this.#guide.show({ text: say("boxed.which-guest"), pose: "guide-think" });
    // Which piece was lifted is up to the real table, so no piece glows.
    const labels = this.#lifted ? basesOf(this.looks, colourUnder(this.#lifted)) : [];
    const open = labels.map(({ id }) => `saw ${id}`);
    glow({ hidden: ["open"], guest: ["guest:white", "guest:orchid"], open }[state]);
  }

  /** Behind the curtain there is nothing on the page to find. @param {string} state */
  #parts(state) {
    if (state === "hidden") {
      const props = { key: "open", "aria-label": say("page.open-notepad") };
      const portrait = h("span.portrait", null, picture("icon-notepad"));
      return control("curtain", props, () => this.#hide(false), portrait);
    }
    if (state === "open") {
      return [this.#guide.element, this.#tray, this.notepad.element, this.#buttons];
    }
    const choices = guestChoices(this.kept.read().guest, (guest) => {
      this.kept.change({ guest });
      this.looks = looksWith(this.data, guest);
      this.notepad = this.#newNotepad();
      this.#changingGuest = false;
      this.#lift(null);
    });
    return [this.#guide.element, choices];
  }

  #drawOpen() {
    const { sheet, delay, entries } = this.jottings;
    const [looks, lifted] = [this.looks, this.#lifted];
    const sightings = delay ? sightingsOf(entries) : sheet.sightings;
    const noted = lifted ? notedUnder(looks, sightings, lifted) : undefined;
    const doubted = this.#remark?.doubted ?? [];
    redraw(this.#tray, [looks.pieces, lifted, sightings, doubted], () =>
      lifted
        ? labelButtons(looks, lifted, noted, ({ id }) => this.#note([lifted.id, id]))
        : pieceButtons(looks, sightings, doubted, (piece) => this.#lift(piece)),
    );
    redraw(this.#buttons, [lifted, noted, entries.length > 0], () => this.#tools(Boolean(noted)));
    this.notepad.draw(sheet.marks);
    if (lifted) this.#guide.show(askingLine(lifted, noted));
    else if (delay) {
      const text = delay === "offline" ? say("boxed.offline") : delay;
      this.#guide.show({ text, pictures: ["icon-wifi"], pose: "guide-think" });
    } else this.#guide.show(this.#remark ?? restingLine(looks, sheet));
  }

  /** @param {boolean} noted Whether the lifted piece has an entry to rub out. */
  #tools(noted) {
    const [lifted, empty] = [this.#lifted, !this.jottings.entries.length];
    /** @param {string} key @param {string} icon @param {() => unknown} onTap @param {object} [more] */
    const tool = (key, icon, onTap, more) =>
      button({ key, label: say(`boxed.${key}`), icon, onTap, ...more });
    return [
      lifted
        ? [
            tool("back", "icon-back", () => this.#lift(null)),
            tool("rub-out", "icon-remove", () => this.#note([lifted.id, null]), {
              disabled: !noted,
            }),
          ]
        : [
            tool("undo", "icon-undo", () => this.#undo(), { disabled: empty }),
            tool("new-game", "icon-again", () => this.#startAgain(), { disabled: empty }),
          ],
      tool("hide", "icon-curtain", () => this.#hide(true), { kind: "go" }),
    ];
  }

  /** @param {Look} guest */
  #swap({ picture }) {
    const onTap = () => {
      this.#changingGuest = true;
      this.#draw();
    };
    return button({ key: "guest", label: say("boxed.swap"), icon: picture, kind: "round", onTap });
  }

  #newNotepad() {
    /** A picture here does what its twin in the tray does, or else says why it is marked. @param {string} key */
    const onTap = (key) => {
      const [look, lifted] = [this.looks.onNotepad(key), this.#lifted];
      if (lifted && look.row === colourUnder(lifted)) return this.#note([lifted.id, look.id]);
      if (look.row === "characters") return this.#lift(look);
      this.#lift(null, reasonLine(this.looks, this.jottings.sheet, look));
    };
    return new Notepad(this.looks, { rows: ANSWER_ROWS, onTap });
  }

  /** @param {News} news */
  #hear({ was, refused, edited }) {
    if (edited) return go(currentPath(), { replace: true });
    if (refused) this.#remark = refusalLine(this.looks, refused);
    else if (was) this.#remark = changeLine(this.looks, was, this.jottings.sheet) ?? this.#remark;
    this.#draw();
  }

  /** @param {Look | null} piece @param {Caption | null} [remark] */
  #lift(piece, remark = null) {
    const was = this.#lifted;
    [this.#lifted, this.#remark] = [piece, remark];
    this.#draw();
    // The button that had the focus has gone, so a keyboard goes back to where it was.
    if (was && document.activeElement === document.body) find(`piece ${was.id}`)?.focus();
  }

  /** @param {Entry} entry */
  #note(entry) {
    const { entries } = this.jottings;
    const [piece, under] = entry;
    this.#tried = entry;
    if (sightingsOf(entries)[piece] === under) this.#lift(null);
    else this.#rewrite([...entries, entry]);
  }

  /** Takes back the last thing tapped in. If that was refused, or changed nothing, every clue stays. */
  #undo() {
    const [{ entries }, tried] = [this.jottings, this.#tried];
    this.#tried = null;
    if (!tried || `${tried}` === `${entries.at(-1)}`) this.#rewrite(entries.slice(0, -1));
    else this.#lift(null, { text: say("boxed.taken-back"), pictures: ["icon-undo"] });
  }

  /** @param {Entry[]} entries */
  #rewrite(entries) {
    this.jottings.rewrite(entries);
    this.#lift(null);
  }

  async #startAgain() {
    const question = say("boxed.new-game-question");
    const answers = { yes: say("boxed.new-game"), no: say("page.keep") };
    if (await confirm({ question, icon: "icon-again", ...answers })) this.#rewrite([]);
  }

  /** @param {boolean} hidden */
  #hide(hidden) {
    this.kept.change({ hidden });
    // A refusal that came while the curtain was shut has yet to be read.
    this.#lift(null, this.#remark?.doubted ? this.#remark : null);
  }
}
