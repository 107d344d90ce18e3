// Each change goes to this browser's storage at once, and stays there until the backend has taken
// it, which it can whenever the draft has no fault.

import { signal } from "@preact/signals";
import { api, Refusal } from "../../host/api.ts";
import { drafts, hasDraft } from "../../lib/drafts.ts";
import { randomId } from "../../lib/saved.ts";
import { say } from "../../lib/text.ts";
import { type Draft, toSave } from "./draft.ts";
import { type DraftProblem, findFaults } from "./problems.ts";

const PAUSE_MS = 600;
const RETRY_MS = 4000;
/** Begins the key of a draft that has no case yet. No case's ref holds a dot. */
const UNSAVED = "draft.";

export const isRef = (key: string) => key !== "" && !key.startsWith(UNSAVED);

export class DraftSaver {
  /** The case's ref, or a draft's own key. Empty for a copy, until it is changed. */
  readonly key = signal("");
  /** Whether the backend lacks the latest draft. */
  readonly pending = signal(false);
  readonly faults = signal<DraftProblem[]>([]);
  /** Why the last save failed, if it did. */
  readonly failure = signal("");
  /** Whether the maker has been left. */
  closed = false;
  #draft: Draft;
  #timer = 0;
  /** Saves go one at a time, so that an old one cannot overtake a new, or make a second case. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(draft: Draft, key: string) {
    this.#draft = draft;
    this.key.value = key;
    if (hasDraft(key)) this.keep(draft);
  }

  keep(draft: Draft) {
    this.#draft = draft;
    this.pending.value = true;
    this.#store(this.key.value || UNSAVED + randomId(6));
    // The save that follows says so if the backend cannot be reached.
    this.#check(draft).catch(unlessRefused);
    this.#saveIn(PAUSE_MS);
  }

  /** Gives whether the backend has the draft, under `key`. */
  save() {
    if (!this.key.value) this.keep(this.#draft);
    clearTimeout(this.#timer);
    return this.#inTurn(() => this.#send());
  }

  delete() {
    return this.#inTurn(async () => {
      const key = this.key.value;
      if (isRef(key)) await api("DELETE /api/cases/*", key).catch(unlessGone);
      this.pending.value = false;
      this.#store(key);
    });
  }

  /** Tries one last save. If that fails, the draft waits in storage. */
  close() {
    this.closed = true;
    if (this.pending.value) this.save();
  }

  #inTurn<T>(work: () => Promise<T>) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #check(draft: Draft) {
    let faults: DraftProblem[] = [];
    try {
      faults = await findFaults(draft);
      return faults;
    } finally {
      if (draft === this.#draft) this.faults.value = faults;
    }
  }

  async #send() {
    if (!this.pending.value) return true;
    const [draft, key] = [this.#draft, this.key.value];
    try {
      if ((await this.#check(draft)).length) return false;
      const body = toSave(draft);
      // A case that was deleted in another tab is made again.
      const { ref } =
        (isRef(key) && (await api("PUT /api/cases/*", key, body).catch(unlessGone))) ||
        (await api("POST /api/cases", { ...body, id: key }));
      this.pending.value = draft !== this.#draft;
      this.failure.value = "";
      this.#store(ref);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const why = error.problems[0]?.cause ?? error.message;
      this.failure.value = say("maker.not-saved", { why });
      if (!error.problems.length) this.#saveIn(RETRY_MS);
      return false;
    }
  }

  #saveIn(ms: number) {
    clearTimeout(this.#timer);
    if (!this.closed) this.#timer = setTimeout(() => this.save(), ms);
  }

  #store(key: string) {
    const { [this.key.value]: _, ...others } = drafts.read();
    drafts.write(this.pending.value ? { ...others, [key]: this.#draft } : others);
    this.key.value = key;
  }
}

function unlessRefused(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
}

function unlessGone(error: unknown): undefined {
  if (!(error instanceof Refusal && ["no-case", "not-maker"].includes(error.code))) throw error;
}
