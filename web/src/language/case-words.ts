// A case's own words, in one language. They are looked up by their text, first among the case's
// translations and then the catalogue's. So a copy of a built-in case is translated, and spoken,
// in all that its maker has left alone.

import type { CaseData, Display } from "../pictures/case.ts";
import { capitalised, isTime, type Noun } from "./grammar.ts";
import { type Gaps, inTurn, type Language, type Speech } from "./language.ts";

export class CaseWords {
  readonly tables: Record<string, string>[];

  constructor(
    readonly language: Language,
    display: Pick<Display, "translations"> = {},
  ) {
    this.tables = [display.translations?.[language.code] ?? {}, language.catalogue.cases];
  }

  knows(text: string) {
    return this.#find(text) !== undefined;
  }

  /** A title, or the name of a room. */
  text(text: string) {
    const found = this.#find(text);
    return found ? this.language.grammar.written(found) : text;
  }

  noun(name: string, person: boolean = false): Noun {
    const { grammar } = this.language;
    const found = this.#find(name) ?? (person ? undefined : this.#find(capitalised(name)));
    if (!found) return person ? { ...grammar.noun(name), name } : grammar.guess(name);
    const noun = grammar.noun(found);
    if (isTime(name)) return { ...noun, name: noun.phrase };
    return person ? { ...noun, name: capitalised(noun.name) } : noun;
  }

  /** What the labels of a colour are: "the drink". */
  kind(data: CaseData, row: "white" | "yellow") {
    return this.noun(data[row].name);
  }

  /** "The drinks". */
  kinds(data: CaseData, row: "white" | "yellow"): Noun {
    const one = this.kind(data, row);
    const many = this.noun(
      data.display?.[`${row}_plural`] ?? this.language.grammar.plural(one.name),
    );
    return { ...many, traits: [...one.traits, "plural"] };
  }

  question(data: CaseData): Speech {
    if (data.display?.question) return this.sentence(data.display.question);
    const which = (row: "white" | "yellow") =>
      this.language.utter("word.which", { kind: this.kind(data, row) });
    return inTurn(this.language.utter("word.who", {}), which("white"), which("yellow"));
  }

  whoStarts({ who_starts }: Display): Speech {
    return who_starts ? this.sentence(who_starts) : this.language.utter("page.who-starts", {});
  }

  /** @param answer Who, white and yellow. */
  answer(display: Display, answer: Noun[]): Speech {
    const [who, white, yellow] = answer;
    if (display.answer) return this.about(display.answer, answer);
    return this.language.utter("word.answer", { who, white, yellow });
  }

  /** One of the case's sentences, with the parts of an answer in its gaps. */
  about(text: string, [who, white, yellow]: Noun[]): Speech {
    // A label's gap is its bare name. With an article before it, the label brings its own instead.
    const articles = Object.keys(this.language.grammar.rules.articles).join("|");
    const gap = new RegExp(`(?:(?<!\\p{L})(${articles}))?\\{(white|yellow)\\}`, "giu");
    const sentence = (this.#find(text) ?? text).replace(gap, (_, article, row) =>
      article ? `{${row}}` : `{${row}.bare}`,
    );
    return this.#speech(sentence, { who, white, yellow });
  }

  /** A question or a title, to be said aloud. */
  sentence(text: string) {
    return this.#speech(this.#find(text) ?? text, {});
  }

  #speech(sentence: string, gaps: Gaps): Speech {
    const { language } = this;
    return { text: language.caption(sentence, gaps), phrases: language.phrases(sentence, gaps) };
  }

  #find(text: string) {
    return this.tables.find((table) => Object.hasOwn(table, text))?.[text];
  }
}
