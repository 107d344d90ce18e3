// A photo or finger drawing, in a round frame. Its picture's name is either its own `data:` URL,
// or `photo:` and a hash, by which it is fetched once.

/** @import { Display } from "../types.js" */
import { h, s } from "../lib/dom.js";

const NAMES = /photo:[0-9a-f]{32}/g;
const CLIP = "photo-circle";
const RETRY_MS = 3000;

/** @type {Map<string, Promise<string | null>>} */
const asked = new Map();
/** @type {Map<string, string>} Those that have come. */
const urls = new Map();
/** @type {(name: string) => Promise<string | null>} */
let fetchUrl = async () => null;

/**
 * The backend draws pictures as it starts, so this module cannot import it.
 * @param {typeof fetchUrl} source Gives null for a photo that it does not have.
 */
export function fetchPhotosFrom(source) {
  fetchUrl = source;
}

/** @param {string} name */
export const isPhoto = (name) => /^(photo:|data:image\/(jpeg|png);)/.test(name);

/** Once this is done, a case's photos are drawn at once. @param {Display} [display] */
export async function loadPhotos(display = {}) {
  await Promise.all((JSON.stringify(display).match(NAMES) ?? []).map(load));
}

/** The same, with each photo in place of its name. @param {Display} display @returns {Promise<Display>} */
export async function withPhotos(display) {
  await loadPhotos(display);
  return JSON.parse(JSON.stringify(display).replace(NAMES, (name) => urls.get(name) ?? name));
}

/** Shapes in a 100 by 100 box. The frame is empty until its photo comes. @param {string} name */
export function photo(name) {
  addClip();
  const href = name.startsWith("data:") ? name : urls.get(name);
  const image = s("image", {
    href,
    x: 8,
    y: 8,
    width: 84,
    height: 84,
    preserveAspectRatio: "xMidYMid slice",
    "clip-path": `url(#${CLIP})`,
  });
  const fill = () =>
    load(name).then(
      (url) => url && image.setAttribute("href", url),
      () => setTimeout(() => image.isConnected && fill(), RETRY_MS),
    );
  if (!href) fill();
  return s(
    "g.inked",
    null,
    s("circle.photo-ring", { cx: 50, cy: 50, r: 47.5, fill: "#fffdf6" }),
    image,
    s("circle", { cx: 50, cy: 50, r: 42, fill: "none", "stroke-width": 1.2 }),
  );
}

/** @param {string} name */
function load(name) {
  const known = asked.get(name);
  if (known) return known;
  const coming = fetchUrl(name);
  asked.set(name, coming);
  coming.then(
    (url) => (url ? urls.set(name, url) : asked.delete(name)),
    () => asked.delete(name),
  );
  return coming;
}

function addClip() {
  if (document.getElementById(CLIP)) return;
  const circle = s("circle", { cx: 0.5, cy: 0.5, r: 0.5 });
  const clip = s("clipPath", { id: CLIP, clipPathUnits: "objectBoundingBox" }, circle);
  document.body.append(h("div.art", { "aria-hidden": true }, s("svg", null, clip)));
}
