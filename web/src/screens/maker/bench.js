// The draft on the workbench: changing it, undoing that, and telling the screen.

/** @import { Draft } from "./draft.js" */
/** @import { Keeper } from "./keeper.js" */
import { looksOf } from "./draft.js";
import { problemsOf } from "./problems.js";

const UNDO_STEPS = 100;

export class Bench {
  /** Counts the changes after which a step is drawn afresh. Typing is not one: it would lose the caret. */
  layout = 0;
  /** What brings the present step up to date while someone types. @type {(() => unknown)[]} */
  watchers = [];
  onChange = () => {};
  /** @type {Draft[]} */
  #past = [];
  #typingIn = "";

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.keeper = keeper;
    this.looks = looksOf(this.draft);
    this.problems = problemsOf(this.draft);
  }

  get draft() {
    return this.keeper.draft;
  }

  /** The first problem that stops the case from being played. */
  get obstacle() {
    return this.problems.find(({ mild }) => !mild);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /**
   * @param {(draft: Draft) => unknown} change
   * @param {string} [typingIn] A field's key. All that is typed there in one go is undone as one.
   */
  edit(change, typingIn = "") {
    const draft = structuredClone(this.draft);
    change(draft);
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    if (!typingIn || typingIn !== this.#typingIn) {
      this.#past = [...this.#past, this.draft].slice(-UNDO_STEPS);
    }
    this.#become(draft, typingIn);
  }

  refresh() {
    for (const watcher of this.watchers) watcher();
  }

  undo() {
    const draft = this.#past.pop();
    if (draft) this.#become(draft, "");
  }

  /** @param {Draft} draft @param {string} typingIn */
  #become(draft, typingIn) {
    this.#typingIn = typingIn;
    if (!typingIn) this.layout++;
    this.keeper.keep(draft);
    this.looks = looksOf(draft);
    this.problems = problemsOf(draft);
    this.onChange();
  }
}
