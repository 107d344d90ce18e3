// A picture is named by a string: a drawing's id, a time, an emoji, a photo, or one of these forms.

import { isTime } from "../language/grammar.ts";
import { FAMILY } from "./family.ts";
import type { Item } from "./looks.ts";
import { isPhoto } from "./photos.ts";
import { awaitedSheet, sheetOf } from "./sheets.ts";

export const MOODS = ["surprised", "relieved", "sheepish"] as const;

export const isEmoji = (name: string) => /[^ -~]/.test(name) && !name.startsWith("plain:");

/** Whether a case file's picture is one that we can draw. */
export function canDraw(name: string) {
  if (FAMILY.has(name) || isPhoto(name) || isTime(name) || isEmoji(name)) return true;
  if (awaitedSheet(name)) return true;
  return sheetOf(name) !== undefined && !name.startsWith("floor-");
}

/** A character's picture in a mood. Furniture has none. */
export const inMood = (
  { row, picture }: Pick<Item, "row" | "picture">,
  mood: (typeof MOODS)[number],
) => (row === "characters" ? `mood:${mood}\n${picture}` : picture);

/** A picture that says "one of these, but which?". */
export const oneOf = (names: string[]) => `one-of:${names.slice(0, 2).join("\n")}`;

/** The default drawing for a thing that brings none. */
export const plainName = (row: string, index: number, name: string) =>
  `plain:${row}:${index}:${name}`;
