// Says every line of a language with every built-in thing, with the page's own code.
// `phrases.py` gives it the catalogue and the cases on standard input, and reads what it prints.

import { json } from "node:stream/consumers";
import { confession, narration } from "../../web/src/ending/lines.ts";
import { CaseWords } from "../../web/src/language/case-words.ts";
import { Language } from "../../web/src/language/language.ts";
import { VOICES, voicesOf } from "../../web/src/language/voices.ts";

const given = await json(process.stdin);
const { code, catalogue, cases, items, pets, witnesses, spoken, gaps: ranges } = given;
const language = new Language(code, catalogue);
const words = new CaseWords(language);
const COLOURS = ["white", "yellow"];

const nounsOf = ({ display }, row, ids = Object.keys(display[row])) =>
  ids.map((id) => words.noun(display[row][id].name, row === "characters"));
const labelsOf = (data, row) => nounsOf(data, row, data[row].labels);

/** What a gap may hold, by the names that `spoken.json` uses. */
const THINGS = {
  characters: cases.flatMap((data) => nounsOf(data, "characters")),
  furniture: cases.flatMap((data) => nounsOf(data, "furniture")),
  white: cases.flatMap((data) => labelsOf(data, "white")),
  yellow: cases.flatMap((data) => labelsOf(data, "yellow")),
  markers: cases.flatMap((data) => nounsOf(data, "white", [data.white.marker])),
  kind: cases.flatMap((data) => COLOURS.map((row) => words.kind(data, row))),
  kinds: [
    ...cases.flatMap((data) => COLOURS.map((row) => words.kinds(data, row))),
    language.grammar.noun(language.say("word.characters", {})),
  ],
  items: items.map((name) => words.noun(name)),
  pets: pets.map((name) => words.noun(name, true)),
  witnesses: witnesses.map((name) => words.noun(name, true)),
  worn: Object.keys(catalogue)
    .filter((key) => key.startsWith("school.wearing-"))
    .map((key) => language.say(key, {})),
  numbers: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  // A case's own sentences are said apart, below.
  sentences: [{ text: "Words.", phrases: [] }],
};

/** Each gap takes each of its values in turn. A phrase has only one gap, so none is missed. */
function* eachValue(values) {
  const first = Object.fromEntries(Object.entries(values).map(([name, all]) => [name, all[0]]));
  yield first;
  for (const [name, all] of Object.entries(values)) {
    for (const value of all) yield { ...first, [name]: value };
  }
}

function* ofEntry(key) {
  const entry = catalogue[key];
  const names = [...JSON.stringify(entry).matchAll(/\{(\w+)/g)].map(([, name]) => name);
  if (entry.other) names.push(entry.by ?? "count");
  const range = (name) => ranges[name]?.flatMap((it) => THINGS[it]) ?? ["x"];
  for (const gaps of eachValue(Object.fromEntries(names.map((name) => [name, range(name)])))) {
    const { text, phrases } = language.utter(key, gaps);
    yield { key, text, phrases: spoken.includes(key) ? phrases : [] };
  }
}

function* ofOpening(data) {
  const key = `case.${data.id}`;
  yield { key, ...words.question(data) };
  yield { key, ...words.whoStarts(data.display) };
}

function* ofAnswer(data) {
  const key = `case.${data.id}`;
  const parts = [nounsOf(data, "characters"), ...COLOURS.map((row) => labelsOf(data, row))];
  const suspects = Object.values(data.display.characters);
  const voices = voicesOf(suspects);
  for (const answer of [...eachValue(parts)].map(Object.values)) {
    const who = parts[0].indexOf(answer[0]);
    const said = [
      ...narration(words, data.display, answer),
      ...confession(words, suspects[who], voices[who]),
      words.answer(data.display, answer),
    ];
    yield* said.map((speech) => ({ key, ...speech }));
  }
}

/** What a home-made suspect says, who was given no words of her own. */
const usualConfessions = VOICES.flatMap((voice) =>
  confession(words, {}, voice).map((speech) => ({ key: `voice.${voice}`, ...speech })),
);

const unspoken = Object.keys(catalogue).filter((key) => key.includes(".") && !spoken.includes(key));
const isOfSchool = (key) => /^(chapter|puzzle)\./.test(key);
// Clips are fetched in this order, which is about the order of a game. Detective school's come last.
const lines = [
  ...cases.flatMap((data) => [...ofOpening(data)]),
  ...spoken.filter((key) => !isOfSchool(key)).flatMap((key) => [...ofEntry(key)]),
  ...cases.flatMap((data) => [...ofAnswer(data)]),
  ...usualConfessions,
  ...spoken.filter(isOfSchool).flatMap((key) => [...ofEntry(key)]),
  ...unspoken.flatMap((key) => [...ofEntry(key)]),
];
const named = ["characters", "furniture", "white", "yellow", "markers", "items"];
const names = named.flatMap((it) => THINGS[it]).map(({ name }) => language.grammar.aloud(name));
process.stdout.write(JSON.stringify({ lines, names: [...new Set(names)] }));
