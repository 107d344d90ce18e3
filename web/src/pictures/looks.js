// What to call everything in a case and how to draw it, with a default drawing for all that has none.

/** @import { CaseData, Display, HouseRules, Row } from "../types.js" */
/** @import { Noun } from "../language/grammar.js" */
import { isTime } from "../language/grammar.js";
import { api, Refusal } from "../lib/api.js";
import { language, say, wordsOf } from "../lib/text.js";
import { canDraw, drawings } from "./art.js";
import { colourUnder } from "./bases.js";
import { fetchPhotosFrom, loadPhotos } from "./photos.js";
import { COLOURS, plainName } from "./plain.js";

/**
 * @typedef {object} Drawn
 * @property {string} id
 * @property {Row} row
 * @property {string} given Its name in the case itself, whatever this device's language.
 * @property {string} picture
 * @property {string} colour
 */
/** @typedef {Drawn & Noun} Look */

/** @type {Row[]} */
export const ROWS = ["characters", "white", "yellow", "furniture"];
/** The rows that make up an answer, in its order. */
export const ANSWER_ROWS = ROWS.slice(0, 3);

/** @type {HouseRules} */
const NO_HOUSE_RULES = { head_start: 0, second_chance: false, together: false };

fetchPhotosFrom((name) =>
  api("GET", `/photos/${name}`).then(
    ({ url }) => url,
    (error) => {
      if (error instanceof Refusal && error.code === "not-found") return null;
      throw error;
    },
  ),
);

/**
 * @param {Display} display @param {Row} row @param {string} id
 * @param {number} index Its place in the row, which picks a default drawing.
 * @returns {Look}
 */
export function lookOf(display, row, id, index) {
  const listed = display[row] ?? {};
  const given = Object.hasOwn(listed, id) ? listed[id] : {};
  const person = row === "characters";
  const name = given.name ?? id;
  const ours = person ? drawings("people", "pets") : drawings("things", "furniture");
  const noun = wordsOf(display).noun(name, person);
  const fallback = ours.includes(id) || isTime(id) ? id : plainName(row, index, noun.name);
  return {
    id,
    row,
    given: name,
    ...noun,
    picture: given.picture && canDraw(given.picture) ? given.picture : fallback,
    colour: given.colour ? COLOURS[given.colour] : Object.values(COLOURS)[index],
  };
}

/**
 * The case in an answer from the backend, with the name that Python gives each thing in it.
 * @param {{case: CaseData, display: Display, house_rules?: HouseRules}} answer @returns {CaseData}
 */
export const named = ({ case: data, display, house_rules }) => ({ ...data, display, house_rules });

/** With its photos loaded, so that it can be printed at once. @param {string} ref */
export async function fetchCase(ref) {
  const data = named(await api("GET", `/cases/${encodeURIComponent(ref)}`));
  await loadPhotos(data.display);
  return data;
}

export class Looks {
  /** @param {CaseData} data */
  constructor(data) {
    this.case = data;
    this.display = data.display ?? {};
    /** The mystery's own, with which its tables start. */
    this.houseRules = data.house_rules ?? NO_HOUSE_RULES;
    this.words = wordsOf(this.display);
    this.title = this.words.text(data.title);
    /** @param {Row} row @param {string[]} ids */
    const looks = (row, ids) => ids.map((id, index) => lookOf(this.display, row, id, index));
    /** @type {Record<Row, Look[]>} */
    this.rows = {
      characters: looks("characters", ids(data.characters)),
      white: looks("white", data.white.labels),
      yellow: looks("yellow", data.yellow.labels),
      furniture: looks("furniture", ids(data.furniture)),
    };
    this.marker = lookOf(this.display, "white", data.white.marker, data.white.labels.length);
    const nothing = language.grammar.noun(say("word.nothing"));
    /** @type {Look} */
    this.blank = { ...this.marker, ...nothing, id: "blank", picture: "blank" };
  }

  /** @param {Row} row @param {string} id */
  get(row, id) {
    return this.rows[row].find((look) => look.id === id) ?? this.blank;
  }

  /** @param {string} picture A notepad picture, as `row/id`. */
  onNotepad(picture) {
    const [row, id] = picture.split("/");
    return this.get(/** @type {Row} */ (row), id);
  }

  /** The things that can be lifted. */
  get pieces() {
    return [...this.rows.characters, ...this.rows.furniture];
  }

  /** @param {string} id */
  piece(id) {
    return this.pieces.find((look) => look.id === id) ?? this.blank;
  }

  /** What is under a piece: a label, the marker or a blank. @param {string} piece @param {string} id */
  under(piece, id) {
    if (id === this.marker.id) return this.marker;
    return this.get(colourUnder(this.piece(piece)), id);
  }

  /** @param {string[]} answer Who, white and yellow. */
  answer(answer) {
    return ANSWER_ROWS.map((row, part) => this.get(row, answer[part]));
  }

  /** @param {string[]} answer */
  answerSpeech(answer) {
    return this.words.answer(this.display, this.answer(answer));
  }

  /** @param {string[]} answer */
  answerSentence(answer) {
    return this.answerSpeech(answer).text;
  }

  get question() {
    return this.words.question(this.case);
  }

  /** What each label of a colour is: "the drink". @param {"white" | "yellow"} row */
  kind(row) {
    return this.words.kind(this.case, row);
  }

  /** What the things of a row are together: "the drinks". @param {Row} row */
  kinds(row) {
    if (row === "white" || row === "yellow") return this.words.kinds(this.case, row);
    return language.grammar.noun(say(`word.${row}`));
  }
}

/** @param {{id: string}[]} entries */
const ids = (entries) => entries.map(({ id }) => id);
