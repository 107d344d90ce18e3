// One language's catalogue: from a key and its things to a caption, and to the phrases to be said.
// This folder touches no page, so the recording script lists the phrases with this very code.

/** @import { Noun, Rules } from "./grammar.js" */
import { capitalised, Grammar } from "./grammar.js";

/**
 * A caption, and what the mouse says for it. A phrase's words are also the name of its clip.
 * @typedef {{text: string, phrases: string[]}} Speech
 */
/** @typedef {Record<string, string | number | Noun | Speech>} Gaps */
/** @typedef {string | Record<string, string>} Entry */
/**
 * @typedef {Record<string, any> & {language: Rules, cases: Record<string, string>}} Catalogue
 *   Entries by key; the grammar; and the built-in cases' words, by their English.
 */

const GAP = /\{(\w+)(\.bare)?\}/;
/** A phrase ends with its sentence, at a colon, and at a `|`. */
const PAUSE = /\||(?<=[.!?…:]”?) (?![!?:»])/;

export class Language {
  /** @param {string} code @param {Catalogue} catalogue */
  constructor(code, catalogue) {
    this.code = code;
    this.catalogue = catalogue;
    this.grammar = new Grammar(catalogue.language);
    this.plurals = new Intl.PluralRules(code);
  }

  /** @param {string} key @param {Gaps} gaps */
  say(key, gaps) {
    return this.caption(this.#form(key, gaps), gaps);
  }

  /** @param {string} key @param {Gaps} gaps @returns {Speech} */
  utter(key, gaps) {
    const form = this.#form(key, gaps);
    const phrases = this.phrases(this.catalogue[key].said ?? form, gaps);
    return { text: this.caption(form, gaps), phrases };
  }

  /** @param {string} sentence @param {Gaps} gaps */
  caption(sentence, gaps) {
    const whole = /[.!?…]$/.test(sentence);
    return this.grammar.written(this.#fill(sentence.replaceAll("|", ""), gaps, whole));
  }

  /** @param {string} sentence @param {Gaps} gaps @returns {string[]} */
  phrases(sentence, gaps) {
    const aloud = Object.fromEntries(
      Object.entries(gaps).map(([name, gap]) => [name, (isNoun(gap) && gap.aloud) || gap]),
    );
    const apart = sentence.replace(new RegExp(GAP, "g"), (gap, name) =>
      isSpeech(gaps[name]) ? `|${gap}|` : gap,
    );
    return apart.split(PAUSE).flatMap((part) => {
      if (!/[\p{L}\p{N}]/u.test(part)) return [];
      const [gap, name] = part.match(GAP) ?? [];
      if (name && isSpeech(gaps[name])) return gaps[name].phrases;
      // A name by itself is the same clip in every line.
      const alone = gap && !/[\p{L}\p{N}]/u.test(part.replace(gap, ""));
      const words = this.#fill(alone ? `${gap}!` : part, aloud, false);
      return capitalised(this.grammar.aloud(words.replace(/[¡¿“”«»]/g, "").trim()));
    });
  }

  /** An entry with several forms is chosen from by the gap that its `by` names, or by `count`.
   * @param {string} key @param {Gaps} gaps */
  #form(key, gaps) {
    /** @type {Entry | undefined} */
    const entry = this.catalogue[key];
    if (entry === undefined) throw new RangeError(`The catalogue has no ${key}`);
    if (typeof entry === "string") return entry;
    const gap = gaps[entry.by ?? "count"];
    const traits =
      typeof gap === "number" ? [this.plurals.select(gap)] : isNoun(gap) ? gap.traits : [];
    const fits = (/** @type {string} */ form) => form.split(" ").every((it) => traits.includes(it));
    return entry[Object.keys(entry).find(fits) ?? "other"] ?? entry.shown;
  }

  /**
   * @param {string} sentence @param {Gaps} gaps
   * @param {boolean} capitals For a gap that opens a sentence: "{thing}!" gives "The cola!".
   */
  #fill(sentence, gaps, capitals) {
    const [first, ...parts] = sentence.split(GAP);
    let text = first;
    for (let at = 0; at < parts.length; at += 3) {
      const [name, bare, after] = parts.slice(at, at + 3);
      const words = Object.hasOwn(gaps, name) ? wordsOf(gaps[name], !!bare) : `{${name}}`;
      const opens = capitals && /(^|[.!?]”? )[¡¿]?$/.test(text);
      text = this.grammar.join(text, opens ? capitalised(words) : words) + after;
    }
    return text;
  }
}

/** One line after another. @param {Speech[]} lines @returns {Speech} */
export const inTurn = (...lines) => ({
  text: lines.map(({ text }) => text).join(" "),
  phrases: lines.flatMap(({ phrases }) => phrases),
});

/** @param {Gaps[string]} gap @param {boolean} bare */
const wordsOf = (gap, bare) =>
  isNoun(gap) ? (bare ? gap.name : gap.phrase) : isSpeech(gap) ? gap.text : `${gap}`;

/** @param {Gaps[string]} gap @returns {gap is Noun} */
const isNoun = (gap) => typeof gap === "object" && "phrase" in gap;

/** @param {Gaps[string]} gap @returns {gap is Speech} */
const isSpeech = (gap) => typeof gap === "object" && "phrases" in gap;
