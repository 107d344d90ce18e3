// A language's articles, genders, plurals and contractions, by the rules in its `language.json`.

/** @typedef {[pattern: string, replacement: string][]} Rewrites */

/**
 * @typedef {object} Rules docs/languages.md says what each is.
 * @property {string} name
 * @property {Record<string, string>} articles
 * @property {[word: string, start: string, joined: string][]} contractions
 * @property {Rewrites} guess
 * @property {Rewrites} plural
 * @property {Rewrites} times
 * @property {Rewrites} written
 * @property {Rewrites} aloud
 */

/**
 * Something that a line can be about.
 * @typedef {object} Noun
 * @property {string} name As on a label: "cola".
 * @property {string} phrase As it stands in a sentence: "the cola", "2:00", "Mr. Green".
 * @property {string[]} traits Such as `feminine` and `plural`, by which a line chooses its form.
 * @property {Noun} [aloud] What the mouse says in its place.
 */

/** After a phrase, for what its article does not tell: "l'eau (f)", "Grandpa's keys (pl)". */
const NOTE = / \(((?:m|f|pl)(?: (?:m|f|pl))*)\)$/;
/** @type {Record<string, string>} */
const TRAITS = { m: "masculine", f: "feminine", pl: "plural" };

/** @param {string} name */
export const isTime = (name) => /^\d{1,2}:[0-5]\d$/.test(name);

/** @param {string} text */
export const capitalised = (text) =>
  text.replace(/^([¡¿“« ]*)(\p{Ll})/u, (_, marks, letter) => marks + letter.toUpperCase());

export class Grammar {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /** The noun that is written with its article, if it takes one. @param {string} written @returns {Noun} */
  noun(written) {
    const phrase = written.replace(NOTE, "");
    const [article = "", told = ""] =
      Object.entries(this.rules.articles).find(([it]) => phrase.startsWith(it)) ?? [];
    const traits = `${told} ${written.match(NOTE)?.[1] ?? ""}`.split(" ");
    return {
      name: phrase.slice(article.length),
      phrase,
      traits: traits.flatMap((trait) => TRAITS[trait] ?? []),
    };
  }

  /** The likeliest forms of a name that comes with none. @param {string} name @returns {Noun} */
  guess(name) {
    if (!isTime(name)) return { ...this.noun(firstOf(this.rules.guess, name)), name };
    const time = this.noun(firstOf(this.rules.times, name));
    return { ...time, name: time.phrase };
  }

  /** @param {string} name */
  plural(name) {
    return firstOf(this.rules.plural, name);
  }

  /** "Debajo de " and "el piano" give "Debajo del piano". @param {string} text @param {string} gap */
  join(text, gap) {
    const [last = ""] = text.match(/\p{L}+ $/u) ?? [];
    const found = this.rules.contractions.find(
      ([word, start]) => last.toLowerCase() === `${word} ` && gap.startsWith(start),
    );
    if (!found) return text + gap;
    const [, start, joined] = found;
    const cased = last === last.toLowerCase() ? joined : capitalised(joined);
    return text.slice(0, -last.length) + cased + gap.slice(start.length);
  }

  /** @param {string} text */
  written(text) {
    return allOf(this.rules.written, text);
  }

  /** @param {string} text */
  aloud(text) {
    return allOf(this.rules.aloud, text);
  }
}

/** @param {Rewrites} rewrites @param {string} text */
function firstOf(rewrites, text) {
  const found = rewrites.find(([pattern]) => new RegExp(pattern, "u").test(text));
  return found ? text.replace(new RegExp(found[0], "u"), found[1]) : text;
}

/** @param {Rewrites} rewrites @param {string} text */
const allOf = (rewrites, text) =>
  rewrites.reduce((done, [pattern, by]) => done.replace(new RegExp(pattern, "gu"), by), text);
