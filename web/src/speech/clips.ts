// The recorded phrases. They come in packs of many, and all packs are fetched sooner or later.
// While a game is on the screen they are fetched in one fixed order, so no request tells of a peek.

import { asset } from "../lib/root.js";
import { language } from "../lib/text.js";

const RETRY_MS = 5000;
/** A pack that takes longer than this is asked for again. */
const STALLED_MS = 60_000;

/**
 * @typedef {object} Pack
 * @property {string} address
 * @property {Promise<ArrayBuffer>} arrival
 * @property {(content: ArrayBuffer) => void} arrive
 */

/** @type {Promise<Map<string, {pack: Pack, start: number, end: number}>> | undefined} */
let index;
/** @type {Pack[]} Those still to be fetched, in order. */
const queue = [];
let games = 0;

/** Begins to fetch the language's clips, once. */
export function fetchClips() {
  index ??= fetchIndex();
  return index;
}

/** Until `signal` is aborted, what is said has no bearing on what is fetched. @param {AbortSignal} signal */
export function fetchInFixedOrder(signal) {
  games++;
  signal.addEventListener("abort", () => games--);
}

/**
 * A phrase's MP3, or null if it was never recorded. With no network, this may never settle.
 * @param {string} phrase
 */
export async function clipOf(phrase) {
  const clip = (await fetchClips()).get(phrase);
  if (!clip) return null;
  const place = queue.indexOf(clip.pack);
  if (!games && place > 0) queue.unshift(...queue.splice(place, 1));
  return (await clip.pack.arrival).slice(clip.start, clip.end);
}

async function fetchIndex() {
  const address = asset(`../text/${language.code}/voice.json`);
  /** @type {{file: string, clips: [phrase: string, bytes: number][]}[] | null} */
  let packs = null;
  while (!packs) packs = await attempt(address, (response) => response.json());
  const clips = new Map();
  for (const { file, clips: listed } of packs) {
    /** @type {Pack["arrive"]} */
    let arrive = () => {};
    /** @type {Pack["arrival"]} */
    const arrival = new Promise((resolve) => (arrive = resolve));
    const pack = { address: new URL(file, address).href, arrival, arrive };
    queue.push(pack);
    let end = 0;
    for (const [phrase, bytes] of listed) {
      clips.set(phrase, { pack, start: end, end: end + bytes });
      end += bytes;
    }
  }
  // After the line that is waiting has moved its pack to the front.
  setTimeout(fetchPacks);
  return clips;
}

async function fetchPacks() {
  for (let pack = queue.shift(); pack; pack = queue.shift()) {
    const bytes = await attempt(pack.address, (response) => response.arrayBuffer());
    if (bytes) pack.arrive(bytes);
    else queue.push(pack);
  }
}

/**
 * A failure gives null, after a wait.
 * @template T @param {string} address @param {(response: Response) => Promise<T>} read
 */
async function attempt(address, read) {
  try {
    const signal = AbortSignal.timeout(STALLED_MS);
    const response = await fetch(address, { signal, priority: "low" });
    if (response.ok) return await read(response);
  } catch {
    // The captions carry the game meanwhile.
  }
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return null;
}
