// Every change that can be made to a draft. `edited` gives a new draft, and never alters the old.

import type { MakerLimits } from "../../host/types.ts";
import { isTime } from "../../language/grammar.ts";
import { language } from "../../lib/text.ts";
import type { BaseColour } from "../../pictures/bases.ts";
import type { Row } from "../../pictures/case.ts";
import { isPhoto } from "../../pictures/photos.ts";
import type { Draft, Thing, ThingGroup } from "./draft.ts";
import { keptId, tidy } from "./ids.ts";
import { limits } from "./limits.ts";
import { nameOfPicture, timeIn } from "./palette.ts";

type PawnColour = MakerLimits["colours"][number];

export type Edit =
  | { do: "retitle"; name: string }
  | { do: "set-display"; changes: Draft["display"] }
  | { do: "retell"; answer: string }
  | { do: "confess"; index: number; changes: Pick<Thing, "voice" | "reason" | "amends"> }
  | { do: "name-kind"; colour: BaseColour; number: "one" | "many"; text: string }
  | { do: "rename"; group: ThingGroup; index: number; name: string }
  | { do: "repaint"; group: ThingGroup; index: number; picture: string }
  | { do: "rephrase"; name: string; phrase: string }
  | { do: "recolour"; index: number; colour: PawnColour }
  | { do: "add"; row: Row; picture: string }
  | { do: "remove"; row: Row; index: number }
  | { do: "set-side"; side: number; face: Draft["die"][number] }
  | { do: "set-rules"; changes: Partial<Draft["rules"]> }
  | { do: "set-house-rules"; changes: Partial<Draft["house_rules"]> };

export function edited(draft: Draft, edit: Edit): Draft {
  switch (edit.do) {
    case "retitle":
      return { ...draft, title: { ...draft.title, name: edit.name } };
    case "set-display":
      return { ...draft, display: { ...draft.display, ...edit.changes } };
    case "retell":
      return retold(draft, edit.answer);
    case "confess":
      return withThing(draft, { ...edit, group: "characters" }, (thing) => ({
        ...thing,
        // Our gift is a picture of our words.
        ...("amends" in edit.changes && isOurs(thing.amends) && { gift: undefined }),
        ...edit.changes,
      }));
    case "name-kind": {
      const kind = { ...draft.kinds[edit.colour], [edit.number]: edit.text };
      return { ...draft, kinds: { ...draft.kinds, [edit.colour]: kind } };
    }
    case "rename":
      return withThing(draft, edit, (thing) => renamed(thing, edit.name));
    case "repaint":
      return withThing(draft, edit, (thing) => repainted(thing, edit.group, edit.picture));
    case "rephrase": {
      const all = draft.display.translations;
      const words = { ...all?.[language.code], [edit.name]: tidy(edit.phrase) };
      const translations = { ...all, [language.code]: words };
      return { ...draft, display: { ...draft.display, translations } };
    }
    case "recolour":
      return recoloured(withColours(draft), edit.index, edit.colour);
    case "add":
      return added(withColours(draft), edit.row, edit.picture);
    case "remove":
      return removed(withColours(draft), edit.row, edit.index);
    case "set-side":
      return { ...draft, die: draft.die.with(edit.side, edit.face) };
    case "set-rules":
      return { ...draft, rules: { ...draft.rules, ...edit.changes } };
    case "set-house-rules":
      return { ...draft, house_rules: { ...draft.house_rules, ...edit.changes } };
  }
}

export const isPieces = (row: Row) => row === "characters" || row === "furniture";

/** How many things a row may have. */
export function rangeOf(draft: Draft, row: Row) {
  if (isPieces(row)) return { fewest: limits.fewest_pieces[row], most: limits.most_pieces };
  return { fewest: limits.fewest_labels, most: limits.sizes[sizeOf(draft)].most_labels[row] };
}

/** Whether its name only says what its picture is, and so changes with it. */
export function followsPicture({ name, picture = "" }: Thing, group: ThingGroup) {
  return (
    ["", nameOfPicture(picture, group)].includes(tidy(name)) ||
    (isTime(picture) && timeIn(name) !== "")
  );
}

/** Its key in `limits.sizes`. */
export const sizeOf = ({ things }: Draft) =>
  `${things.characters.length} ${things.furniture.length}`;

const without = <T>(list: T[], index: number) => list.filter((_, at) => at !== index);

const withThings = (draft: Draft, changes: Partial<Draft["things"]>): Draft => ({
  ...draft,
  things: { ...draft.things, ...changes },
});

function withThing(
  draft: Draft,
  { group, index }: { group: ThingGroup; index: number },
  change: (thing: Thing) => Thing,
) {
  const things = draft.things[group];
  return withThings(draft, { [group]: things.with(index, change(things[index])) });
}

const isOurs = (line = "") => limits.built_in_lines.includes(line);

/** With another answer, the ending and reasons of the case that was copied would be untrue. */
function retold(draft: Draft, answer: string): Draft {
  const { ending } = draft.display;
  const kept = ending?.every(({ words }) => isOurs(words)) ? undefined : ending;
  const characters = draft.things.characters.map((thing) =>
    isOurs(thing.reason) ? { ...thing, reason: undefined } : thing,
  );
  const display = { ...draft.display, answer, ending: kept };
  return withThings({ ...draft, display }, { characters });
}

/** A clock shows the time that is typed. */
function renamed(thing: Thing, name: string): Thing {
  const time = isTime(thing.picture ?? "") && timeIn(name);
  return { ...thing, name, picture: time || thing.picture };
}

function repainted(thing: Thing, group: ThingGroup, picture: string): Thing {
  const name = followsPicture(thing, group) && nameOfPicture(picture, group);
  return { ...thing, name: name || thing.name, picture };
}

/** An older draft may leave a suspect's colour to follow from her place in the row. */
function withColours(draft: Draft) {
  const characters = draft.things.characters.map((thing, index) => ({
    ...thing,
    colour: thing.colour ?? limits.colours[index],
  }));
  return withThings(draft, { characters });
}

/** Whoever had that colour gets this suspect's old one. */
function recoloured(draft: Draft, index: number, colour: PawnColour) {
  const old = draft.things.characters[index].colour;
  const characters = draft.things.characters.map((thing, at) => ({
    ...thing,
    colour: at === index ? colour : thing.colour === colour ? old : thing.colour,
  }));
  return withThings(draft, { characters });
}

function added(draft: Draft, row: Row, picture: string) {
  const things = draft.things[row];
  const isFree = (colour: PawnColour) => things.every((other) => other.colour !== colour);
  const colour = row === "characters" ? limits.colours.find(isFree) : undefined;
  const thing = { name: nameOfPicture(picture, row), picture, colour };
  const longer = withThings(draft, { [row]: [...things, thing] });
  return isPieces(row) ? withNewBoard(longer) : longer;
}

/** A clue with nothing left to hide under goes too: the last of those that hold the least work. */
function removed(draft: Draft, row: Row, index: number) {
  const shorter = withThings(draft, { [row]: without(draft.things[row], index) });
  if (!isPieces(row)) return shorter;
  const colour = row === "characters" ? "white" : "yellow";
  const clues = draft.things[colour];
  const work = clues.map(workIn);
  const fits = clues.length <= rangeOf(shorter, colour).most;
  const kept = fits ? clues : without(clues, work.lastIndexOf(Math.min(...work)));
  return withNewBoard(withThings(shorter, { [colour]: kept }));
}

/** A photo or finger drawing counts for most, then a new name, then a picture that was picked. */
function workIn(clue: Thing): number {
  const [id, { picture = id }] = [keptId(clue), clue];
  return isPhoto(picture) ? 3 : !id ? 2 : picture !== id ? 1 : 0;
}

function withNewBoard(draft: Draft): Draft {
  const { spaces, starts, furniture: places, rooms, middle } = limits.sizes[sizeOf(draft)].board;
  const { characters, furniture } = draft.things;
  return withThings(
    { ...draft, spaces, display: { ...draft.display, rooms, middle, backdrop: undefined } },
    {
      characters: characters.map((thing, index) => ({ ...thing, start: starts[index] })),
      furniture: furniture.map((thing, n) => ({ ...thing, at: places[n], onBoard: `${n}` })),
    },
  );
}
