// A case's own words, in one language. They are looked up by their text, first among the case's
// translations and then the catalogue's. So a copy of a built-in case is translated, and spoken,
// in all that its maker has left alone.

/** @import { CaseData, Display } from "../types.js" */
/** @import { Noun } from "./grammar.js" */
/** @import { Gaps, Language, Speech } from "./language.js" */
import { capitalised, isTime } from "./grammar.js";
import { inTurn } from "./language.js";

export class CaseWords {
  /** @param {Language} language @param {Pick<Display, "translations">} [display] */
  constructor(language, display = {}) {
    this.language = language;
    this.tables = [display.translations?.[language.code] ?? {}, language.catalogue.cases];
  }

  /** @param {string} text */
  knows(text) {
    return this.#find(text) !== undefined;
  }

  /** A title, or the name of a room. @param {string} text */
  text(text) {
    const found = this.#find(text);
    return found ? this.language.grammar.written(found) : text;
  }

  /** @param {string} name @param {boolean} [person] @returns {Noun} */
  noun(name, person = false) {
    const { grammar } = this.language;
    const found = this.#find(name) ?? (person ? undefined : this.#find(capitalised(name)));
    if (!found) return person ? { ...grammar.noun(name), name } : grammar.guess(name);
    const noun = grammar.noun(found);
    if (isTime(name)) return { ...noun, name: noun.phrase };
    return person ? { ...noun, name: capitalised(noun.name) } : noun;
  }

  /** What the labels of a colour are: "the drink". @param {CaseData} data @param {"white" | "yellow"} row */
  kind(data, row) {
    return this.noun(data[row].name);
  }

  /** "The drinks". @param {CaseData} data @param {"white" | "yellow"} row @returns {Noun} */
  kinds(data, row) {
    const one = this.kind(data, row);
    const many = this.noun(
      data.display?.[`${row}_plural`] ?? this.language.grammar.plural(one.name),
    );
    return { ...many, traits: [...one.traits, "plural"] };
  }

  /** @param {CaseData} data @returns {Speech} */
  question(data) {
    if (data.display?.question) return this.sentence(data.display.question);
    const which = (/** @type {"white" | "yellow"} */ row) =>
      this.language.utter("word.which", { kind: this.kind(data, row) });
    return inTurn(this.language.utter("word.who", {}), which("white"), which("yellow"));
  }

  /** @param {Display} display @returns {Speech} */
  whoStarts({ who_starts }) {
    return who_starts ? this.sentence(who_starts) : this.language.utter("page.who-starts", {});
  }

  /** @param {Display} display @param {Noun[]} answer Who, white and yellow. @returns {Speech} */
  answer(display, [who, white, yellow]) {
    const gaps = { who, white, yellow };
    if (!display.answer) return this.language.utter("word.answer", gaps);
    // A label's gap is its bare name. With an article before it, the label brings its own instead.
    const articles = Object.keys(this.language.grammar.rules.articles).join("|");
    const gap = new RegExp(`(?:(?<!\\p{L})(${articles}))?\\{(white|yellow)\\}`, "giu");
    const sentence = (this.#find(display.answer) ?? display.answer).replace(
      gap,
      (_, article, row) => (article ? `{${row}}` : `{${row}.bare}`),
    );
    return this.#speech(sentence, gaps);
  }

  /** A question or a title, to be said aloud. @param {string} text */
  sentence(text) {
    return this.#speech(this.#find(text) ?? text, {});
  }

  /** @param {string} sentence @param {Gaps} gaps @returns {Speech} */
  #speech(sentence, gaps) {
    const { language } = this;
    return { text: language.caption(sentence, gaps), phrases: language.phrases(sentence, gaps) };
  }

  /** @param {string} text */
  #find(text) {
    return this.tables.find((table) => Object.hasOwn(table, text))?.[text];
  }
}
