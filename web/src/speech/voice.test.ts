// The voice, against a model of iOS: sound starts only in a trusted tap, and a context can freeze.

import { afterEach, beforeEach, expect, test, vi } from "vitest";

const CLIP_MS = 1000;
/** Each pack holds one phrase, and the phrase's text stands for its sound. */
const PHRASES = ["One.", "Two.", "Three.", "Four."];

const world = vi.hoisted(() => ({ voice: true, python: Promise.resolve() }));
vi.mock("../lib/saved.ts", () => ({ settings: () => ({ voice: world.voice, sound: true }) }));
vi.mock("../lib/text.ts", () => ({ language: { code: "en" } }));
vi.mock("../lib/root.ts", () => ({ asset: () => "https://game.test/voice.json" }));
vi.mock("../host/backend.ts", () => ({ backend: { loaded: () => world.python } }));

let [isTrusted, isOnline] = [false, true];
let contexts: Context[] = [];
let heard: string[] = [];
let fetched: string[] = [];
let voice: typeof import("./voice.ts");

class Context {
  state = "suspended";
  #startedAt = 0;
  #frozenAt: number | undefined;

  constructor() {
    contexts.push(this);
    this.resume();
  }
  get currentTime() {
    return this.#startedAt ? ((this.#frozenAt ?? Date.now()) - this.#startedAt) / 1000 : 0;
  }
  get isAudible() {
    return this.state === "running" && !this.#frozenAt;
  }
  freeze(state: string) {
    [this.state, this.#frozenAt] = [state, Date.now()];
  }
  async resume() {
    if (isTrusted && !this.#startedAt) [this.state, this.#startedAt] = ["running", Date.now()];
  }
  async close() {
    this.state = "closed";
  }
  async decodeAudioData(clip: ArrayBuffer) {
    const phrase = new TextDecoder().decode(clip);
    const getChannelData = () => new Float32Array(CLIP_MS).fill(0.07, 0, 700).fill(0.2, 0, 450);
    return { duration: CLIP_MS / 1000, phrase, sampleRate: 1000, getChannelData };
  }
}

class Source {
  constructor(
    private readonly context: Context,
    private readonly options: { buffer: { phrase: string } },
  ) {}
  connect() {}
  stop() {}
  start() {
    if (this.context.isAudible) heard.push(this.options.buffer.phrase);
  }
}

async function serve(address: string) {
  if (!isOnline && !address.endsWith("voice.json")) throw new TypeError("offline");
  const name = address.split("/").at(-1) ?? "";
  const listing = PHRASES.map((phrase) => ({ file: phrase, clips: [[phrase, phrase.length]] }));
  if (PHRASES.includes(name)) fetched.push(name);
  await new Promise((resolve) => setTimeout(resolve, 100));
  const arrayBuffer = async () => new TextEncoder().encode(name).buffer;
  return { ok: true, json: async () => listing, arrayBuffer };
}

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

function tap({ trusted = true } = {}) {
  isTrusted = trusted;
  voice.wakeVoice();
  isTrusted = false;
}

async function say(...phrases: string[]) {
  voice.speak({ phrases });
  await pass(3000);
}

beforeEach(async () => {
  [isOnline, contexts, heard, fetched] = [true, [], [], []];
  Object.assign(world, { voice: true, python: Promise.resolve() });
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("dispatchEvent", () => true);
  vi.stubGlobal("AudioContext", Context);
  vi.stubGlobal("AudioBufferSourceNode", Source);
  vi.stubGlobal("fetch", serve);
  vi.resetModules();
  voice = await import("./voice.ts");
  vi.useFakeTimers();
});
afterEach(() => void vi.useRealTimers());

test("before the first tap nothing is heard or fetched, and a tap is asked for", async () => {
  await say("One.");
  expect([heard, fetched, voice.voiceNeedsTap()]).toEqual([[], [], true]);
  tap();
  await say("One.", "Two.");
  expect([heard, voice.voiceNeedsTap()]).toEqual([["One.", "Two."], false]);
});

test("the mouth is open while a clip is loud, and rests when the line ends or is cut short", async () => {
  const { mouth } = await import("./mouth.ts");
  const shapes: unknown[] = [];
  mouth.subscribe((shape) => shapes.push(shape));
  tap();
  await say("One.");
  expect(shapes).toEqual([undefined, "wide", "open", "shut", undefined]);
  voice.speak({ phrases: ["One."] });
  await pass(300);
  expect(mouth.value).toBe("wide");
  voice.hush();
  await pass(300);
  expect(mouth.value).toBeUndefined();
});

test("with the voice turned off, no tap is asked for and no clip is fetched", async () => {
  world.voice = false;
  expect(voice.voiceNeedsTap()).toBe(false);
  tap();
  await say("One.");
  expect([heard, fetched]).toEqual([[], []]);
});

test("after a first tap that slid, the next tap brings the voice", async () => {
  tap({ trusted: false });
  await say("One.");
  expect([heard, voice.voiceNeedsTap()]).toEqual([[], true]);
  tap();
  await say("Two.");
  expect([heard, voice.voiceNeedsTap()]).toEqual([["Two."], false]);
});

test.each(["running", "interrupted"])("a context frozen as %s is replaced at a tap", async (as) => {
  tap();
  await say("One.");
  contexts[0].freeze(as);
  await pass(1000);
  await say("Two.");
  expect(voice.voiceNeedsTap()).toBe(true);
  tap();
  await say("Three.");
  expect([heard, voice.voiceNeedsTap()]).toEqual([["One.", "Three."], false]);
  expect(contexts.map(({ state }) => state)).toEqual(["closed", "running"]);
});

test("a freeze that no line has met is mended by the very next tap", async () => {
  tap();
  await pass(60_000);
  contexts[0].freeze("running");
  await pass(1000);
  tap();
  await say("One.");
  expect(heard).toEqual(["One."]);
});

test("coming back to a frozen page asks for a tap", async () => {
  tap();
  await pass(1000);
  contexts[0].freeze("running");
  document.dispatchEvent(new Event("visibilitychange"));
  await pass(1000);
  expect(voice.voiceNeedsTap()).toBe(true);
});

test("a context that runs is kept, even by a tap that slid", async () => {
  for (const trusted of [true, false, true]) {
    tap({ trusted });
    await say("One.");
  }
  expect([contexts.length, heard.length]).toEqual([1, 3]);
});

test("a line cuts the last one short, unless it is polite", async () => {
  tap();
  voice.speak({ phrases: ["One.", "Two."] });
  await pass(CLIP_MS / 2);
  voice.speak({ phrases: ["Three."] }, { politely: true });
  await pass(CLIP_MS / 4);
  await say("Four.");
  expect(heard).toEqual(["One.", "Four."]);
});

test("whoever waits for a line waits until its end", async () => {
  const over = vi.fn();
  tap();
  voice.speak({ phrases: ["One."] });
  voice.lineOver().then(over);
  await pass(CLIP_MS);
  expect([heard, over.mock.calls.length]).toEqual([["One."], 0]);
  await pass(CLIP_MS);
  expect(over).toHaveBeenCalled();
});

test("until Python has loaded, only the packs that lines need are fetched", async () => {
  world.python = new Promise((resolve) => setTimeout(resolve, 5000));
  tap();
  await say("Three.");
  expect([heard, fetched]).toEqual([["Three."], ["Three."]]);
  await pass(5000);
  expect(fetched).toEqual(["Three.", "One.", "Two.", "Four."]);
});

test("during a game, what is said does not change the order of the packs", async () => {
  (await import("./clips.ts")).fetchInFixedOrder(new AbortController().signal);
  tap();
  await say("Three.");
  expect([heard, fetched]).toEqual([["Three."], PHRASES]);
});

test("with no network the voice is said to be missing, holds up nobody, and returns", async () => {
  isOnline = false;
  tap();
  await say("One.");
  expect([heard, voice.voiceMissing.value]).toEqual([[], true]);
  voice.speak({ phrases: ["Two."] });
  await voice.lineOver();
  isOnline = true;
  await pass(6000);
  await say("Three.");
  expect([heard, voice.voiceMissing.value]).toEqual([["Three."], false]);
});
