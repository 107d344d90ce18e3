// What a player has noted in one boxed game. It is saved first, and then the server says what follows.

/** @import { CaseData, Lesson, Marks } from "../../types.js" */
/** @import { Guest } from "./guest.js" */
import { api, Refusal } from "../../lib/api.js";
import { saved } from "../../lib/saved.ts";
import { fetchCase } from "../../pictures/looks.ts";
import { idsOf } from "./renames.js";

const RETRY_MS = 2000;
/** The reasons that an entry is refused for naming something that the case does not have. */
const UNKNOWN = ["no-such-piece", "wrong-colour"];

/** @typedef {[piece: string, under: string | null]} Entry Null rubs out what was noted there. */
/** @typedef {Record<string, string>} Sightings */
/** @typedef {{sightings: Sightings, marks: Marks, lessons: Lesson[], answer: string[] | null}} Sheet */
/** @typedef {{entry: Entry, why: string, before: Sightings}} Refused */
/** @typedef {{was?: Sheet, refused?: Refused, edited?: boolean}} News `edited`: the case has been. */

/**
 * A stored format: later releases must read it. Undo takes off the last entry.
 * @typedef {{format: 1, guest: Guest | null, hidden: boolean, entries: Entry[]}} Kept
 */

/** @param {string} ref */
export function kept(ref) {
  const stored = saved(`cluejr.boxed.${ref}`, /** @type {Partial<Kept>} */ ({}));
  /** @returns {Kept} */
  const read = () => {
    const { guest, hidden, entries } = stored.read();
    return {
      format: 1,
      guest: guest === "white" || guest === "orchid" ? guest : null,
      hidden: Boolean(hidden),
      entries: Array.isArray(entries) ? entries.filter(isEntry) : [],
    };
  };
  /** @param {Partial<Kept>} changes */
  const change = (changes) => stored.write({ ...read(), ...changes });
  return { read, change };
}

/** @param {unknown} entry */
const isEntry = (entry) =>
  Array.isArray(entry) &&
  typeof entry[0] === "string" &&
  (typeof entry[1] === "string" || entry[1] === null);

/** The latest word on each piece. @param {Entry[]} entries @returns {Sightings} */
export function sightingsOf(entries) {
  const latest = [...new Map(entries)];
  return Object.fromEntries(latest.flatMap(([piece, under]) => (under ? [[piece, under]] : [])));
}

export class Jottings {
  /** @type {Sheet} The server's latest word. */
  sheet = { sightings: {}, marks: {}, lessons: [], answer: null };
  /** @type {string | null} Why the sheet is behind the entries, for as long as it is. */
  delay = null;
  #timer = 0;

  /**
   * @param {string} ref @param {CaseData} data @param {AbortSignal} signal
   * @param {(news: News) => void} onNews
   */
  constructor(ref, data, signal, onNews) {
    this.ref = ref;
    this.data = data;
    this.signal = signal;
    this.onNews = onNews;
    this.kept = kept(ref);
  }

  get entries() {
    return this.kept.read().entries;
  }

  /** @param {Entry[]} entries */
  rewrite(entries) {
    this.kept.change({ entries });
    return this.check();
  }

  /**
   * Brings the sheet up to date, taking out any entry that proves impossible.
   * @param {Refused} [refused] One that has just been taken out.
   * @returns {Promise<void>}
   */
  async check(refused) {
    clearTimeout(this.#timer);
    if (this.signal.aborted) return;
    // Set before asking, as a request over bad Wi-Fi may neither fail nor be answered.
    this.#timer = setTimeout(() => {
      this.#wait(this.delay ?? "offline");
      this.check(refused);
    }, RETRY_MS);
    const { entries } = this;
    const current = () => !this.signal.aborted && `${this.entries}` === `${entries}`;
    try {
      const { sheet, sound, why } = await this.#longestSound(entries);
      const edited = why !== null && UNKNOWN.includes(why) && (await this.#isEdited());
      if (!current()) return;
      if (edited) return this.onNews({ edited });
      if (why) {
        this.kept.change({ entries: entries.filter((_, index) => index !== sound) });
        return this.check({ entry: entries[sound], why, before: sheet.sightings });
      }
      clearTimeout(this.#timer);
      const was = this.sheet;
      [this.sheet, this.delay] = [sheet, null];
      this.onNews({ was, refused });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (current()) this.#wait(error.code === "offline" ? "offline" : error.message);
    }
  }

  /** Whether the case's ids have changed while this notepad was open. */
  async #isEdited() {
    return JSON.stringify(idsOf(await fetchCase(this.ref))) !== JSON.stringify(idsOf(this.data));
  }

  /** @param {string} why */
  #wait(why) {
    if (this.signal.aborted) return;
    this.delay = why;
    this.onNews({});
  }

  /**
   * How many entries, from the first, can all be true; their sheet; and why the next cannot.
   * @param {Entry[]} entries
   * @returns {Promise<{sheet: Sheet, sound: number, why: string | null}>}
   */
  async #longestSound(entries) {
    let why = null;
    for (let sound = entries.length; ; sound--) {
      const sightings = sightingsOf(entries.slice(0, sound));
      const sheet = await api("POST", "/notepad", { case: this.ref, sightings });
      if (!sheet.contradiction) return { sheet, sound, why };
      why = sheet.contradiction;
    }
  }
}
