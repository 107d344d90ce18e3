// The sheets of drawings in `public/art`. Each is added to the page once, for `<use>` to find.

import { signal } from "@preact/signals";
import { asset } from "../lib/root.ts";

/** Those that the first page needs. Others are fetched by the screens that show them. */
export const SHEETS = [
  "people",
  "pets",
  "guide",
  "furniture",
  "things",
  "icons",
  "rooms",
  "covers",
];

/** Each has a sheet of its own, which is fetched when one of its drawings is first wanted. */
export const PLACES = ["volcano", "ship"];

const NAMED_BY_URL = "pattern, linearGradient, radialGradient, clipPath, mask, filter";

/** Each drawing and floor, to the sheet that holds it. */
const sheets = signal(new Map<string, string>());
/** The sheets that are here, or on their way. */
const asked = new Map<string, Promise<void>>();

export const sheetOf = (drawing: string) => sheets.value.get(drawing);

/** The place that a drawing belongs to by its name, such as `ship-key` or `story-ship-after`. */
export const placeOf = (drawing: string) =>
  PLACES.find((place) => drawing.replace(/^story-/, "").startsWith(`${place}-`));

/** The place whose sheet must come before this can be drawn, if it has not come yet. */
export function awaitedSheet(drawing: string) {
  const place = !sheetOf(drawing) && placeOf(drawing);
  return place && !drawings(place).length ? place : undefined;
}

/** The names of the drawings on some sheets. */
export const drawings = (...names: string[]) =>
  [...sheets.value].filter(([, sheet]) => names.includes(sheet)).map(([drawing]) => drawing);

/** Fetches those of these sheets that are not here yet. */
export async function loadArt(names: readonly string[] = SHEETS) {
  for (const name of names.filter((it) => !asked.has(it))) {
    const added = addSheet(name);
    asked.set(name, added);
    added.catch(() => asked.delete(name));
  }
  await Promise.all(names.map((name) => asked.get(name)));
}

export const loadEndingArt = () => loadArt(["moods", "story", "endings"]);

/** Once this is done, every drawing that `display` names is drawn at once. */
export const loadPlaces = (display: object = {}) =>
  loadArt(PLACES.filter((place) => JSON.stringify(display).includes(`"${place}-`)));

async function addSheet(name: string) {
  const response = await fetch(asset(`art/${name}.svg`));
  if (!response.ok) throw new Error(`The drawings in ${name}.svg have not arrived.`);
  const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  const ids = [...sheet.querySelectorAll("symbol, pattern")].map(({ id }) => id);
  // Thousands of shapes would be styled again at every dialog and rotation, so the sheet is not
  // displayed. `<use>` still finds them; but what `url(#…)` names works only where it is displayed.
  const drawn = sheet.documentElement;
  document.querySelector(".art > svg")?.append(...drawn.querySelectorAll(NAMED_BY_URL));
  drawn.setAttribute("display", "none");
  document.querySelector(".art")?.append(drawn);
  const added = ids.filter((id) => !id.startsWith("_")).map((id) => [id, name] as const);
  sheets.value = new Map([...sheets.value, ...added]);
}
