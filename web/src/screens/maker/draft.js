// A draft is a case as a person thinks of it: names and pictures, no ids, and maybe unfinished.
// Browsers keep drafts, so their shape is a stored format: later releases must read it.

/** @import { CaseData, Colour, Display, HouseRules, Point, Row } from "../../types.js" */
/** @import { Named } from "./ids.js" */
import { language, say, titleOf, wordsOf } from "../../lib/text.ts";
import { canDraw } from "../../pictures/art.js";
import { Looks, lookOf } from "../../pictures/looks.ts";
import { idsFor, keptId, tidy } from "./ids.js";
import { limits } from "./limits.js";

/** @typedef {Row | "marker"} Group */
/** @typedef {Named & {picture?: string, colour?: Colour, at?: Point, start?: string, onBoard?: string}} Thing */
/** @typedef {Omit<Display, Row | "white_plural" | "yellow_plural">} Scenery */

/**
 * @typedef {object} Draft
 * @property {1} format
 * @property {Named} title
 * @property {CaseData["die"]} die
 * @property {CaseData["rules"]} rules
 * @property {HouseRules} house_rules
 * @property {Record<"white" | "yellow", {one: string, many: string}>} kinds `many` may be empty.
 * @property {Record<Group, Thing[]>} things
 * @property {CaseData["spaces"]} spaces These name furniture by its `onBoard`, or else the id that it came with.
 * @property {Scenery} display
 */

/** @param {CaseData} data @param {HouseRules} house_rules @returns {Draft} */
export function draftOf(data, house_rules) {
  const looks = new Looks(data);
  const { characters, furniture, white, yellow, white_plural, yellow_plural, ...display } =
    looks.display;
  /** @param {import("../../pictures/looks.ts").Look} look @returns {Thing} */
  const thing = ({ row, id, given: name, picture }) => {
    const given = Object.entries(looks.display[row] ?? {}).find(([key]) => key === id)?.[1];
    // A drawing that came with the id must outlast it.
    return { ...(canDraw(picture) && { picture }), ...given, name, was: { name, id } };
  };
  /** @param {string} one */
  const kind = (one, many = "") => {
    const usual = looks.words.noun(many).name === pluralOf(looks.words.noun(one).name);
    return { one, many: usual ? "" : many };
  };
  return {
    format: 1,
    title: { name: data.title, was: { name: data.title, id: data.id } },
    die: data.die,
    rules: data.rules,
    house_rules,
    kinds: {
      white: kind(data.white.name, white_plural),
      yellow: kind(data.yellow.name, yellow_plural),
    },
    things: {
      characters: looks.rows.characters.map((look, index) => ({
        ...thing(look),
        start: data.characters[index].start,
      })),
      furniture: looks.rows.furniture.map(thing),
      white: looks.rows.white.map(thing),
      yellow: looks.rows.yellow.map(thing),
      marker: [thing(looks.marker)],
    },
    spaces: data.spaces,
    display,
  };
}

/** @param {Draft} draft @returns {Draft} */
export function copyOf(draft) {
  const title = tidy(draft.title.name);
  const name = say("maker.copy", { title: titleOf({ title, display: draft.display }) });
  return { ...draft, title: { name: name.length > limits.longest_text ? title : name } };
}

/** The body of a request that saves it. @param {Draft} draft */
export const toSave = (draft) => ({
  case: caseOf(draft),
  all_named: true,
  house_rules: draft.house_rules,
});

/** @param {Draft} draft */
export const looksOf = (draft) => new Looks({ ...caseOf(draft), house_rules: draft.house_rules });

/**
 * Even an unfinished draft gives a case that can be drawn.
 * @param {Draft} draft
 * @returns {CaseData}
 */
export function caseOf({ title, die, rules, kinds, things, spaces, display }) {
  const characters = idsFor(things.characters, "suspect", things.furniture.map(keptId));
  const furniture = idsFor(things.furniture, "furniture", characters);
  const labels = [...things.white, ...things.yellow].map(keptId);
  const [marker] = idsFor(things.marker, "marker", ["blank", ...labels]);
  const white = idsFor(things.white, "label", ["blank", marker]);
  const yellow = idsFor(things.yellow, "label", ["blank", marker]);
  const renamed = new Map(
    things.furniture.map(({ onBoard, was }, index) => [onBoard ?? was?.id, furniture[index]]),
  );
  /** @param {"white" | "yellow"} colour */
  const plural = (colour) => {
    const one = tidy(kinds[colour].one);
    // A kind that is translated has its plural worked out in each language.
    const own = wordsOf(display).noun(one).name === one;
    return tidy(kinds[colour].many) || (own ? pluralOf(one) : undefined);
  };
  return withTranslations(display.translations ?? {}, {
    format: 1,
    id: idsFor([title], "my-case", limits.built_in)[0],
    title: tidy(title.name),
    die,
    rules,
    white: { name: tidy(kinds.white.one), marker, labels: white },
    yellow: { name: tidy(kinds.yellow.one), labels: yellow },
    characters: things.characters.map(({ start = "" }, at) => ({ id: characters[at], start })),
    furniture: furniture.map((id) => ({ id })),
    spaces: spaces.map((space) =>
      space.furniture ? { ...space, furniture: renamed.get(space.furniture) } : space,
    ),
    display: {
      ...display,
      translations: undefined,
      question: tidy(display.question ?? "") || undefined,
      answer: tidy(display.answer ?? "") || undefined,
      who_starts: tidy(display.who_starts ?? "") || undefined,
      white_plural: plural("white"),
      yellow_plural: plural("yellow"),
      characters: listed("characters", things.characters, characters),
      furniture: listed("furniture", things.furniture, furniture),
      white: listed("white", [...things.white, ...things.marker], [...white, marker]),
      yellow: listed("yellow", things.yellow, yellow),
    },
  });
}

/**
 * Less any that is empty, or is of words that the case no longer has.
 * @param {NonNullable<Display["translations"]>} all @param {CaseData} data @returns {CaseData}
 */
function withTranslations(all, data) {
  const written = JSON.stringify(data);
  const tables = Object.entries(all).flatMap(([code, words]) => {
    const used = Object.entries(words).filter(
      ([own, it]) => it && written.includes(JSON.stringify(own)),
    );
    return used.length ? [[code, Object.fromEntries(used)]] : [];
  });
  if (!tables.length) return data;
  return { ...data, display: { ...data.display, translations: Object.fromEntries(tables) } };
}

/** @param {string} one */
export const pluralOf = (one) => language.grammar.plural(tidy(one));

/**
 * A row's part of `[display]`, less the pictures that its ids give anyway.
 * @param {Row} row @param {Thing[]} things @param {string[]} ids
 */
function listed(row, things, ids) {
  const entries = things.map(({ name, picture, colour, at }, index) => {
    const usual = lookOf({}, row, ids[index], index);
    const entry = {
      name: tidy(name) || say("maker.nameless"),
      picture: picture === usual.picture ? undefined : picture,
      colour,
      at,
    };
    return [ids[index], entry];
  });
  return Object.fromEntries(entries);
}
