// The recorded phrases. They come in packs of many, one pack at a time, and all sooner or later.
// While a game is on the screen they are fetched in one fixed order, so no request tells of a peek.

import { signal } from "@preact/signals";
import { backend } from "../host/backend.ts";
import { asset } from "../lib/root.ts";
import { language } from "../lib/text.ts";
import { wait } from "./wait.ts";

const RETRY_MS = 5000;
/** A pack that takes longer than this is asked for again. */
const STALLED_MS = 60_000;

/** What `voice_index` writes. */
type Listing = { file: string; clips: [phrase: string, bytes: number][] }[];

class Pack {
  arrive: (content: ArrayBuffer) => void = () => {};
  readonly arrival = new Promise<ArrayBuffer>((resolve) => (this.arrive = resolve));
  /** Whether a line outside a game has asked for it. */
  isWanted = false;

  constructor(readonly address: string) {}
}

/** Whether the last attempt to fetch any of the voice failed. */
export const clipsFailing = signal(false);

let index: ReturnType<typeof fetchIndex> | undefined;
/** Those still to be fetched, in order. */
const queue: Pack[] = [];
let isFetching = false;
/** On a first visit to the site, Python comes before the packs that no line is waiting for. */
let mayFetchAll = false;
let games = 0;

/** Begins to fetch the language's clips, once. */
export function fetchClips() {
  index ??= fetchIndex();
  return index;
}

/** Until `until` is aborted, what is said has no bearing on what is fetched. */
export function fetchInFixedOrder(until: AbortSignal) {
  games++;
  until.addEventListener("abort", () => games--);
}

/** A phrase's MP3, or null if it was never recorded. With no network, this may never settle. */
export async function clipOf(phrase: string) {
  const clip = (await fetchClips()).get(phrase);
  if (!clip) return null;
  if (!games) {
    clip.pack.isWanted = true;
    fetchPacks();
  }
  return (await clip.pack.arrival).slice(clip.start, clip.end);
}

async function fetchIndex() {
  const address = asset(`../text/${language.code}/voice.json`);
  let listing: Listing | null = null;
  while (!listing) listing = await attempt<Listing>(address, (response) => response.json());
  const clips = new Map<string, { pack: Pack; start: number; end: number }>();
  for (const { file, clips: listed } of listing) {
    const pack = new Pack(new URL(file, address).href);
    queue.push(pack);
    let end = 0;
    for (const [phrase, bytes] of listed) {
      clips.set(phrase, { pack, start: end, end: end + bytes });
      end += bytes;
    }
  }
  // After the line that is waiting has asked for its pack.
  Promise.allSettled([backend.loaded(), wait(0)]).then(() => {
    mayFetchAll = true;
    fetchPacks();
  });
  return clips;
}

async function fetchPacks() {
  if (isFetching) return;
  isFetching = true;
  for (let pack = takeNext(); pack; pack = takeNext()) {
    const bytes = await attempt(pack.address, (response) => response.arrayBuffer());
    if (bytes) pack.arrive(bytes);
    else queue.push(pack);
  }
  isFetching = false;
}

function takeNext() {
  const wanted = queue.findIndex((pack) => pack.isWanted);
  return wanted >= 0 || mayFetchAll ? queue.splice(Math.max(wanted, 0), 1).at(0) : undefined;
}

/** A failure gives null, after a wait. The captions carry the game meanwhile. */
async function attempt<T>(address: string, read: (response: Response) => Promise<T>) {
  const content = await fetch(address, { signal: AbortSignal.timeout(STALLED_MS), priority: "low" })
    .then((response) => (response.ok ? read(response) : null))
    .catch(() => null);
  clipsFailing.value = content === null;
  return content ?? wait(RETRY_MS);
}
