// Turns a picture's name into SVG: one of our drawings, a clock, a die, a plain shape, an
// emoji or a photo.

import { isTime } from "../language/grammar.js";
import { h, s } from "../lib/dom.js";
import { asset } from "../lib/root.js";
import { clock } from "./clock.js";
import { clueSpace, dieFace, hiddenClue } from "./die.js";
import { FAMILY, relative } from "./family.js";
import { isPhoto, photo } from "./photos.js";
import { plain } from "./plain.js";

/** Those that the first page needs. Others are fetched by the screens that show them. */
export const SHEETS = /** @type {const} */ ([
  "people",
  "pets",
  "guide",
  "furniture",
  "things",
  "icons",
  "rooms",
  "covers",
]);

const NAMED_BY_URL = "pattern, linearGradient, radialGradient, clipPath, mask, filter";

/** @type {Map<string, string>} Each drawing and floor, to the sheet that holds it. */
const sheetOf = new Map();

/** @type {Map<string, Promise<void>>} The sheets that are here, or on their way. */
const asked = new Map();

/** Fetches those of these sheets that are not here yet. @param {readonly string[]} [names] */
export async function loadArt(names = SHEETS) {
  for (const name of names.filter((it) => !asked.has(it))) {
    const added = addSheet(name);
    asked.set(name, added);
    added.catch(() => asked.delete(name));
  }
  await Promise.all(names.map((name) => asked.get(name)));
}

/** @param {string} name */
async function addSheet(name) {
  const response = await fetch(asset(`art/${name}.svg`));
  if (!response.ok) throw new Error(`The drawings in ${name}.svg have not arrived.`);
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  for (const { id } of sheet.querySelectorAll("symbol, pattern")) {
    if (!id.startsWith("_")) sheetOf.set(id, name);
  }
  // Thousands of shapes would be styled again at every dialog and rotation, so the sheet is not
  // displayed. `<use>` still finds them; but what `url(#…)` names works only where it is displayed.
  const drawn = sheet.documentElement;
  const painted = s("svg", null, [...drawn.querySelectorAll(NAMED_BY_URL)]);
  drawn.setAttribute("display", "none");
  document.body.append(h("div.art", { "aria-hidden": true }, painted, drawn));
}

/** The names of the drawings on some sheets. @param {string[]} sheets */
export function drawings(...sheets) {
  return [...sheetOf].filter(([, sheet]) => sheets.includes(sheet)).map(([name]) => name);
}

/** @param {string} name */
export const isEmoji = (name) => /[^ -~]/.test(name) && !name.startsWith("plain:");

/** Whether a case file's picture is one that we can draw. @param {string} name */
export function canDraw(name) {
  if (FAMILY.has(name) || isPhoto(name)) return true;
  return (sheetOf.has(name) && !name.startsWith("floor-")) || isTime(name) || isEmoji(name);
}

/**
 * A square picture, hidden from screen readers: whatever holds it gives the name.
 * @param {string} name @param {string} [className]
 */
export function picture(name, className = "") {
  const short = name.replace(/data:image\S+/g, "photo");
  const props = { viewBox: "0 0 100 100", "aria-hidden": true, "data-picture": short };
  return s(`svg.picture.${className}`, props, drawing(name));
}

/** The same, as shapes in a 100 by 100 box, to go inside other SVG. @param {string} name */
export function drawing(name) {
  if (isPhoto(name)) return photo(name);
  if (isTime(name)) return clock(name);
  if (name.startsWith("die:")) return dieFace(name.slice("die:".length));
  if (name.startsWith("space:")) return clueSpace(name === "space:white" ? "white" : "yellow");
  if (name.startsWith("hidden:")) return hiddenClue(name === "hidden:white" ? "white" : "yellow");
  if (name.startsWith(ONE_OF)) return oneOfThese(name.slice(ONE_OF.length).split("\n"));
  if (name.startsWith(MOOD)) return feeling(name.slice(MOOD.length));
  if (name.startsWith("plain:")) return plain(name);
  if (FAMILY.has(name)) return ofFamily(name);
  if (isEmoji(name)) return s("text.emoji", { x: 50, y: 78, "font-size": 78 }, name);
  return s("use", { href: `#${canDraw(name) ? name : "icon-question"}`, width: 100, height: 100 });
}

/** It appears when its sheet comes. @param {string} name @param {string} [mood] */
function ofFamily(name, mood) {
  loadArt(["family"]).catch(() => {});
  return relative(name, mood && sheetOf.has(`mood-${mood}`) ? mood : "calm");
}

const MOOD = "mood:";

/**
 * The name of a character's picture in a mood. Furniture has none.
 * @param {Pick<import("./looks.js").Look, "row" | "picture">} look
 * @param {"surprised" | "relieved" | "sheepish"} mood
 */
export const inMood = ({ row, picture }, mood) =>
  row === "characters" ? `${MOOD}${mood}\n${picture}` : picture;

/** One whom we have not drawn in that mood gets its signs, such as a blush. @param {string} both @returns {SVGElement} */
function feeling(both) {
  const [mood, name] = both.split("\n");
  if (FAMILY.has(name)) return ofFamily(name, mood);
  if (sheetOf.has(`${name}-${mood}`)) return drawing(`${name}-${mood}`);
  return s("g", null, drawing(name), sheetOf.has(`mood-${mood}`) && drawing(`mood-${mood}`));
}

const ONE_OF = "one-of:";

/** The name of a picture that says "one of these, but which?". @param {string[]} names */
export const oneOf = (names) => ONE_OF + names.slice(0, 2).join("\n");

/** @param {string[]} names @returns {SVGElement} */
function oneOfThese(names) {
  const places = [
    "translate(-8 8) rotate(-12) scale(.66)",
    "translate(44 -6) rotate(12) scale(.66)",
  ];
  return s(
    "g",
    null,
    names.map((name, index) => s("g", { transform: places[index] }, drawing(name))),
    s("g", { transform: "translate(24 48) scale(.52)" }, hiddenClue("white")),
  );
}

/** A drawing from the story's sheet, 4 wide by 3 high. @param {string} name */
export function scenery(name) {
  const props = { viewBox: "0 0 400 300", preserveAspectRatio: "xMidYMid slice" };
  const use = s("use", { href: `#story-${name}`, width: 400, height: 300 });
  return s("svg.scenery", { ...props, "aria-hidden": true }, use);
}

/**
 * A case's cover, 4 wide by 3 high. Any other picture is shown in front of the mansion.
 * @param {string} [name]
 */
export function cover(name = "cover-plain") {
  const whole = sheetOf.get(name) === "covers";
  const props = { viewBox: "0 0 400 300", preserveAspectRatio: "xMidYMid slice" };
  return s(
    "svg.cover",
    { ...props, "aria-hidden": true },
    s("use", { href: `#${whole ? name : "cover-plain"}`, width: 400, height: 300 }),
    isPhoto(name) && s("g", { transform: "translate(80 30) scale(2.4)" }, photo(name)),
    !whole &&
      !isPhoto(name) &&
      canDraw(name) && [
        s("circle", {
          cx: 305,
          cy: 205,
          r: 80,
          fill: "#fff6e3",
          stroke: "#4a2f27",
          "stroke-width": 4,
        }),
        s("g", { transform: "translate(245 145) scale(1.2)" }, drawing(name)),
      ],
  );
}
