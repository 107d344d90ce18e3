// What to call everything in a case and how to draw it, with a default drawing for all that has none.

import { api } from "../host/api.ts";
import type { CaseWords } from "../language/case-words.ts";
import { isTime, type Noun } from "../language/grammar.ts";
import { language, say, wordsOf } from "../lib/text.ts";
import { colourUnder } from "./bases.ts";
import type { CaseData, Display, HouseRules, Row } from "./case.ts";
import { COLOURS } from "./colours.ts";
import { canDraw, plainName } from "./names.ts";
import { loadPhotos } from "./photos.ts";
import { drawings, loadPlaces } from "./sheets.ts";
import { withOwnSigns } from "./times.ts";

/** A character, a label or a piece of furniture, with its name and its drawing. */
export interface Item extends Noun {
  id: string;
  row: Row;
  /** Its name in the case itself, whatever this device's language. */
  given: string;
  picture: string;
  colour: string;
}

export const ROWS: Row[] = ["characters", "white", "yellow", "furniture"];
/** The rows that make up an answer, in its order. */
export const ANSWER_ROWS = ROWS.slice(0, 3);

const NO_HOUSE_RULES: HouseRules = { head_start: 0, second_chance: false, together: false };

/** @param index Its place in the row, which picks a default drawing. */
export function itemOf(display: Display, row: Row, id: string, index: number): Item {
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

/** The case in an answer from the backend, with the name that Python gives each thing in it. */
export const named = (
  answer: { case: CaseData; display: Display } & Pick<CaseData, "house_rules" | "blanks">,
): CaseData => {
  const { display, house_rules, blanks } = answer;
  return { ...answer.case, display, house_rules, blanks };
};

/** With its photos and drawings loaded, so that it can be printed at once. */
export async function fetchCase(ref: string) {
  const data = named(await api("GET /api/cases/*", ref));
  await Promise.all([loadPhotos(data.display), loadPlaces(data.display)]);
  return data;
}

export class Looks {
  readonly case: CaseData;
  readonly display: Display;
  /** The mystery's own, with which its tables start. */
  readonly houseRules: HouseRules;
  readonly words: CaseWords;
  readonly title: string;
  readonly rows: Record<Row, Item[]>;
  readonly marker: Item;
  readonly blank: Item;

  constructor(data: CaseData) {
    this.case = data;
    this.display = data.display ?? {};
    this.houseRules = data.house_rules ?? NO_HOUSE_RULES;
    this.words = wordsOf(this.display);
    this.title = this.words.text(data.title);
    const items = (row: Row, ids: string[]) => {
      const all = ids.map((id, index) => itemOf(this.display, row, id, index));
      const pictures = withOwnSigns(all.map(({ picture }) => picture));
      return all.map((item, index) => ({ ...item, picture: pictures[index] }));
    };
    this.rows = {
      characters: items("characters", ids(data.characters)),
      white: items("white", data.white.labels),
      yellow: items("yellow", data.yellow.labels),
      furniture: items("furniture", ids(data.furniture)),
    };
    this.marker = itemOf(this.display, "white", data.white.marker, data.white.labels.length);
    const nothing = language.grammar.noun(say("word.nothing"));
    this.blank = { ...this.marker, ...nothing, id: "blank", picture: "blank" };
  }

  get(row: Row, id: string) {
    return this.rows[row].find((item) => item.id === id) ?? this.blank;
  }

  /** @param picture A notepad picture, as `row/id`. */
  onNotepad(picture: string) {
    const [row, id] = picture.split("/");
    return this.get(row as Row, id);
  }

  /** The things that can be lifted. */
  get pieces() {
    return [...this.rows.characters, ...this.rows.furniture];
  }

  piece(id: string) {
    return this.pieces.find((item) => item.id === id) ?? this.blank;
  }

  /** What is under a piece: a label, the marker or a blank. */
  under(piece: string, id: string) {
    if (id === this.marker.id) return this.marker;
    return this.get(colourUnder(this.piece(piece)), id);
  }

  /** @param answer Who, white and yellow. */
  answer(answer: string[]) {
    return ANSWER_ROWS.map((row, part) => this.get(row, answer[part]));
  }

  answerSpeech(answer: string[]) {
    return this.words.answer(this.display, this.answer(answer));
  }

  answerSentence(answer: string[]) {
    return this.answerSpeech(answer).text;
  }

  get question() {
    return this.words.question(this.case);
  }

  /** What each label of a colour is: "the drink". */
  kind(row: "white" | "yellow") {
    return this.words.kind(this.case, row);
  }

  /** What the things of a row are together: "the drinks". */
  kinds(row: Row) {
    if (row === "white" || row === "yellow") return this.words.kinds(this.case, row);
    return language.grammar.noun(say(`word.${row}`));
  }
}

const ids = (entries: { id: string }[]) => entries.map(({ id }) => id);
