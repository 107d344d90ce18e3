// One language's catalogue: from a key and its things to a caption, and to the phrases to be said.
// This folder touches no page, so the recording script lists the phrases with this very code.

import { capitalised, Grammar, type GrammarRules, type Noun } from "./grammar.ts";

/** A caption, and what the mouse says for it. A phrase's words are also the name of its clip. */
export interface Speech {
  text: string;
  phrases: string[];
}
export type Gaps = Record<string, string | number | Noun | Speech>;
type Entry = string | Record<string, string>;
/** Entries by key; the grammar; and the words of the built-in cases and drawings, by their English. */
export type Catalogue = Record<string, Entry> & {
  language: GrammarRules;
  cases: Record<string, string>;
  drawings: Record<string, string>;
  emoji: Record<string, string>;
};

const GAP = /\{(\w+)(\.bare)?\}/;
/** A phrase ends with its sentence, at a colon, and at a `|`. */
const PAUSE = /\||(?<=[.!?…:]”?) (?![!?:»])/;

export class Language {
  readonly grammar: Grammar;
  readonly plurals: Intl.PluralRules;

  constructor(
    readonly code: string,
    readonly catalogue: Catalogue,
  ) {
    this.grammar = new Grammar(catalogue.language);
    this.plurals = new Intl.PluralRules(code);
  }

  say(key: string, gaps: Gaps) {
    return this.caption(this.#form(key, gaps), gaps);
  }

  utter(key: string, gaps: Gaps): Speech {
    const form = this.#form(key, gaps);
    const entry = this.catalogue[key];
    const phrases = this.phrases(typeof entry === "string" ? form : (entry.said ?? form), gaps);
    return { text: this.caption(form, gaps), phrases };
  }

  caption(sentence: string, gaps: Gaps) {
    const [, last = ""] = sentence.match(/\{(\w+)\}$/) ?? [];
    const whole = /[.!?…]$/.test(isSpeech(gaps[last]) ? gaps[last].text : sentence);
    return this.grammar.written(this.#fill(sentence.replaceAll("|", ""), gaps, whole));
  }

  phrases(sentence: string, gaps: Gaps): string[] {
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

  /** An entry with several forms is chosen from by the gap that its `by` names, or by `count`. */
  #form(key: string, gaps: Gaps) {
    const entry: Entry | undefined = this.catalogue[key];
    if (entry === undefined) throw new RangeError(`The catalogue has no ${key}`);
    if (typeof entry === "string") return entry;
    const gap = gaps[entry.by ?? "count"];
    const traits =
      typeof gap === "number" ? [this.plurals.select(gap)] : isNoun(gap) ? gap.traits : [];
    const fits = (form: string) => form.split(" ").every((it) => traits.includes(it));
    return entry[Object.keys(entry).find(fits) ?? "other"] ?? entry.shown;
  }

  /** @param capitals For a gap that opens a sentence: "{thing}!" gives "The cola!". */
  #fill(sentence: string, gaps: Gaps, capitals: boolean) {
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

/** One line after another. */
export const inTurn = (...lines: Speech[]): Speech => ({
  text: lines.map(({ text }) => text).join(" "),
  phrases: lines.flatMap(({ phrases }) => phrases),
});

const wordsOf = (gap: Gaps[string], bare: boolean) =>
  isNoun(gap) ? (bare ? gap.name : gap.phrase) : isSpeech(gap) ? gap.text : `${gap}`;

const isNoun = (gap: Gaps[string]): gap is Noun => typeof gap === "object" && "phrase" in gap;

const isSpeech = (gap: Gaps[string]): gap is Speech => typeof gap === "object" && "phrases" in gap;
