// The pictures on offer, and what each is called.

import { isTime } from "../../language/grammar.ts";
import { englishName, language, wordsOf } from "../../lib/text.ts";
import { FAMILY } from "../../pictures/family.ts";
import { isEmoji } from "../../pictures/names.ts";
import { isPhoto } from "../../pictures/photos.ts";
import { drawings, PLACES, placeOf } from "../../pictures/sheets.ts";
import type { ThingGroup } from "./draft.ts";
import { limits } from "./limits.ts";

export type PictureKind = "drawings" | "emoji" | "clocks";
type Shelf = { name: string; pictures: string[] };

const EMOJI_SHELVES = ["animals", "folk", "food", "toys", "home", "places"];
/** Which shelves come first, for what. */
const LIKELIEST: Partial<Record<ThingGroup, string[]>> = {
  characters: ["family", "faces", "folk", "animals"],
  furniture: ["furniture", "home"],
};
const OTHERWISE = ["things", "food", "toys"];

const PART = String.raw`\p{ExtPict}[\ufe0f\p{EMod}\u{e0020}-\u{e007f}]*`;
const EMOJI = new RegExp(
  String.raw`^(\p{RI}{2}|[0-9#*]\ufe0f?\u20e3|${PART}(\u200d${PART})*)$`,
  "u",
);

const WITH_MINUTES = /\b(\d\d?) ?[:.h] ?(\d\d)(?!\d)/i;
/** Only as the whole name, since "half past 7" is not seven o'clock. */
const HOUR_ALONE = /^(\d\d?) ?(?:h|[ap]\.?m\.?|o['’]clock)?$/i;

/** Skin tones, in an order that puts a range of them in the rows that are seen first. */
const TONES = ["2", "6", "4", "1", "5", "3"];

function familyShelf() {
  const kinds = new Set([...FAMILY.keys()].map((name) => name.split("-")[0]));
  return [...kinds].flatMap((kind) => TONES.map((tone) => `${kind}-${tone}`));
}

export function shelves(group?: ThingGroup): Record<PictureKind, Shelf[]> {
  const first = (group && LIKELIEST[group]) ?? OTHERWISE;
  const sorted = (all: Shelf[]) => [
    ...first.flatMap((name) => all.filter((shelf) => shelf.name === name)),
    ...all.filter(({ name }) => !first.includes(name)),
  ];
  // A place's other drawings are scenery, and have no names.
  const named = Object.keys(language.catalogue.drawings);
  const hours = (minutes: string) =>
    Array.from({ length: 12 }, (_, hour) => `${hour + 1}:${minutes}`);
  return {
    drawings: sorted([
      { name: "things", pictures: drawings("things").filter((name) => name !== "blank") },
      { name: "family", pictures: familyShelf() },
      { name: "faces", pictures: [...drawings("people", "pets"), "baby"] },
      { name: "furniture", pictures: drawings("furniture") },
      ...PLACES.map((name) => ({ name, pictures: named.filter((it) => placeOf(it) === name) })),
    ]),
    emoji: sorted(EMOJI_SHELVES.map((name) => ({ name, pictures: [...emojiOn(name).keys()] }))),
    clocks: [
      { name: "hours", pictures: hours("00") },
      { name: "half-hours", pictures: hours("30") },
    ],
  };
}

/**
 * The name that a picture gives a thing in a draft: in English, which every language translates.
 * Empty for a photo, or an emoji that is on no shelf.
 */
export function nameOfPicture(picture: string, group?: ThingGroup) {
  if (isPhoto(picture)) return "";
  const listed = EMOJI_SHELVES.map((shelf) => emojiOn(shelf).get(picture)).find(Boolean) ?? "";
  const name = isEmoji(picture) ? listed : englishName(picture);
  if (group !== "characters") return name;
  const words = wordsOf();
  const proper = (text: string) => text.replace(/(^| )\S/gu, (c) => c.toUpperCase());
  // A person called Biscuit is not translated, so such a name is given in this language.
  return words.knows(proper(name)) ? proper(name) : proper(words.noun(name).name);
}

/** The one emoji that was typed, or else nothing. */
export function readEmoji(text: string) {
  if (!EMOJI.test(text) || [...text].length > limits.longest_emoji) return "";
  // A sign such as ‼ is only punctuation, until it is marked as an emoji.
  return /^\P{EPres}$/u.test(text) ? `${text}\ufe0f` : text;
}

/** The time that was typed, or else nothing. */
export function readTime(text: string) {
  const time = text.normalize("NFKC").replace(/[.h]/, ":");
  return isTime(time) && Number.parseInt(time, 10) < 24 ? time : "";
}

/** The time in a name such as "7.30 pm" or "7 o'clock", or else nothing. */
export function timeIn(name: string) {
  const text = name.normalize("NFKC").trim();
  const [, hour, minute = "00"] = text.match(WITH_MINUTES) ?? text.match(HOUR_ALONE) ?? [];
  return hour ? readTime(`${Number(hour)}:${minute}`) : "";
}

/** Each emoji of a shelf, to its name. */
function emojiOn(shelf: string) {
  const entries = language.catalogue.emoji[shelf].split(", ");
  return new Map(entries.map((entry) => [entry.split(" ")[0], entry.replace(/^\S+ /, "")]));
}
