// A language's articles, genders, plurals and contractions, by the rules in its `language.json`.

type Rewrites = [pattern: string, replacement: string][];

/** docs/languages.md says what each is. */
export interface GrammarRules {
  name: string;
  articles: Record<string, string>;
  contractions: [word: string, start: string, joined: string][];
  elision?: { words: string[]; before: string };
  guess: Rewrites;
  plural: Rewrites;
  times: Rewrites;
  written: Rewrites;
  aloud: Rewrites;
}

/** Something that a line can be about. */
export interface Noun {
  /** As on a label: "cola". */
  name: string;
  /** As it stands in a sentence: "the cola", "2:00", "Mr. Green". */
  phrase: string;
  /** Such as `feminine` and `plural`, by which a line chooses its form. */
  traits: string[];
  /** What the mouse says in its place. */
  aloud?: Noun;
}

/** After a phrase, for what its article does not tell: "l'eau (f)", "Grandpa's keys (pl)". */
const NOTE = / \(((?:m|f|pl)(?: (?:m|f|pl))*)\)$/;
const TRAITS: Record<string, string> = { m: "masculine", f: "feminine", pl: "plural" };

export const isTime = (name: string) => /^\d{1,2}:[0-5]\d$/.test(name);

export const capitalised = (text: string) =>
  text.replace(/^([¡¿“« ]*)(\p{Ll})/u, (_, marks, letter) => marks + letter.toUpperCase());

export class Grammar {
  constructor(readonly rules: GrammarRules) {}

  /** The noun that is written with its article, if it takes one. */
  noun(written: string): Noun {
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

  /** The likeliest forms of a name that comes with none. */
  guess(name: string): Noun {
    if (isTime(name)) {
      const time = this.noun(firstOf(this.rules.times, name));
      return { ...time, name: time.phrase };
    }
    const { phrase, traits, name: bare } = this.noun(firstOf(this.rules.guess, name));
    return { name, phrase: this.join(phrase.slice(0, phrase.length - bare.length), bare), traits };
  }

  plural(name: string) {
    return firstOf(this.rules.plural, name);
  }

  /** "Debajo de " and "el piano" give "Debajo del piano"; "sous le " and "âne", "sous l'âne". */
  join(text: string, gap: string) {
    const [last = ""] = text.match(/\p{L}+ $/u) ?? [];
    const found = this.rules.contractions.find(
      ([word, start]) => last.toLowerCase() === `${word} ` && gap.startsWith(start),
    );
    if (!found) return this.#elides(last, gap) ? `${text.slice(0, -2)}'${gap}` : text + gap;
    const [, start, joined] = found;
    const cased = last === last.toLowerCase() ? joined : capitalised(joined);
    return text.slice(0, -last.length) + cased + gap.slice(start.length);
  }

  written(text: string) {
    return allOf(this.rules.written, text);
  }

  aloud(text: string) {
    return allOf(this.rules.aloud, text);
  }

  #elides(word: string, next: string) {
    const { elision } = this.rules;
    if (!elision?.words.includes(word.trim().toLowerCase())) return false;
    return new RegExp(elision.before, "iu").test(next.normalize("NFD").replace(/\p{M}/gu, ""));
  }
}

function firstOf(rewrites: Rewrites, text: string) {
  const found = rewrites.find(([pattern]) => new RegExp(pattern, "u").test(text));
  return found ? text.replace(new RegExp(found[0], "u"), found[1]) : text;
}

const allOf = (rewrites: Rewrites, text: string) =>
  rewrites.reduce((done, [pattern, by]) => done.replace(new RegExp(pattern, "gu"), by), text);
