// Never loses work. Each change goes to this browser's storage at once, and stays there until the
// server has taken it, which it can whenever the draft is sound.

/** @import { Draft } from "./draft.js" */
import { api, Refusal } from "../../lib/api.js";
import { drafts, hasDraft } from "../../lib/drafts.js";
import { randomId } from "../../lib/saved.ts";
import { say } from "../../lib/text.ts";
import { renamePath } from "../../navigation.ts";
import { toSave } from "./draft.js";
import { problemsOf } from "./problems.js";

const PAUSE_MS = 600;
const RETRY_MS = 4000;
/** Begins the key of a draft that has no case on the server yet. No case's ref holds a dot. */
const UNSAVED = "draft.";

/** @param {string} key */
export const isRef = (key) => key !== "" && !key.startsWith(UNSAVED);

export class Keeper {
  /** Why the last save failed, if it did. */
  failure = "";
  onChange = () => {};
  #timer = 0;
  #edits = 0;
  #sent = 0;
  /** Requests go one at a time, so that an old one cannot overtake a new, or make a second case. */
  #queue = Promise.resolve(true);

  /**
   * @param {Draft} draft
   * @param {string} key The case's ref, or a draft's own key. Empty for a copy, until it is changed.
   * @param {AbortSignal} signal
   */
  constructor(draft, key, signal) {
    this.draft = draft;
    this.key = key;
    this.signal = signal;
    if (hasDraft(key)) this.keep(draft);
    signal.addEventListener("abort", () => this.pending && this.save());
  }

  get pending() {
    return this.#sent < this.#edits;
  }

  /** @param {Draft} draft */
  keep(draft) {
    this.draft = draft;
    this.#edits++;
    this.#file(this.key || UNSAVED + randomId(6));
    this.#saveIn(PAUSE_MS);
  }

  /** @returns {Promise<boolean>} Whether the server has the draft, under `key`. */
  save() {
    if (!this.key) this.keep(this.draft);
    clearTimeout(this.#timer);
    this.#queue = this.#queue.then(() => this.#send());
    return this.#queue;
  }

  delete() {
    const deleted = this.#queue.then(() => this.#delete());
    this.#queue = deleted.then(
      () => true,
      () => false,
    );
    return deleted;
  }

  async #delete() {
    if (isRef(this.key)) await api("DELETE", `/cases/${this.key}`).catch(unlessGone);
    clearTimeout(this.#timer);
    this.#sent = this.#edits;
    this.#file(this.key);
  }

  async #send() {
    if (!this.pending) return true;
    if (problemsOf(this.draft).some(({ mild }) => !mild)) return false;
    const edits = this.#edits;
    const body = toSave(this.draft);
    try {
      // A case that was deleted in another tab is made again.
      const { ref } =
        (isRef(this.key) && (await api("PUT", `/cases/${this.key}`, body).catch(unlessGone))) ||
        (await api("POST", "/cases", { ...body, id: this.key }));
      this.#sent = edits;
      this.failure = "";
      this.#file(ref);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = say("maker.not-saved", { why: error.problems[0]?.cause ?? error.message });
      if (!error.problems.length) this.#saveIn(RETRY_MS);
    }
    this.onChange();
    return !this.failure;
  }

  /** @param {number} ms */
  #saveIn(ms) {
    clearTimeout(this.#timer);
    if (!this.signal.aborted) this.#timer = setTimeout(() => this.save(), ms);
  }

  /** Brings storage and the address up to date, so that a reload comes back here. @param {string} key */
  #file(key) {
    const { [this.key]: _, ...others } = drafts.read();
    drafts.write(this.pending ? { ...others, [key]: this.draft } : others);
    if (key !== this.key && !this.signal.aborted) renamePath(`/make/${key}`);
    this.key = key;
  }
}

/** @param {unknown} error */
function unlessGone(error) {
  if (!(error instanceof Refusal && ["no-case", "not-maker"].includes(error.code))) throw error;
}
