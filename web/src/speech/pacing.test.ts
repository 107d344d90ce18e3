import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { afterQuiet, afterSpeech } from "./pacing.ts";

const voice = vi.hoisted(() => ({ over: Promise.resolve() }));
vi.mock("./voice.ts", () => ({ lineOver: () => voice.over }));
vi.mock("../lib/motion.ts", () => ({
  pause: (ms: number) => new Promise((resolve) => setTimeout(resolve, ms)),
}));

let page = Object.assign(new EventTarget(), { hidden: false });
const then = vi.fn();
const pass = vi.advanceTimersByTimeAsync;

function speakFor(ms: number) {
  page.dispatchEvent(new Event("speak"));
  voice.over = new Promise((resolve) => setTimeout(resolve, ms));
}

function hide(hidden: boolean) {
  page.hidden = hidden;
  page.dispatchEvent(new Event("visibilitychange"));
}

async function expectAfter(ms: number) {
  await pass(ms - 1);
  expect(then).not.toHaveBeenCalled();
  await pass(1);
  expect(then).toHaveBeenCalledOnce();
}

beforeEach(() => {
  vi.useFakeTimers();
  then.mockClear();
  voice.over = Promise.resolve();
  page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
});
afterEach(() => vi.useRealTimers());

test("her time begins when the speech ends", async () => {
  afterQuiet(8000, then);
  speakFor(6000);
  await expectAfter(14_000);
});

test("it begins again when the question is said again", async () => {
  afterQuiet(8000, then);
  await pass(7000);
  speakFor(3000);
  await expectAfter(11_000);
});

test("it does not pass while the page is hidden", async () => {
  afterQuiet(8000, then);
  await pass(7000);
  hide(true);
  await pass(60_000);
  hide(false);
  await expectAfter(8000);
});

test("a touch puts it off, where that was asked for", async () => {
  afterQuiet(8000, then, ["pointerdown"]);
  await pass(7000);
  page.dispatchEvent(new Event("pointerdown"));
  await expectAfter(8000);
});

test("a wait that was cancelled in the middle of a line never ends", async () => {
  const cancel = afterQuiet(8000, then);
  speakFor(3000);
  await pass(1000);
  cancel();
  await pass(60_000);
  expect(then).not.toHaveBeenCalled();
});

test("a page that would have turned out of sight gets its time again", async () => {
  afterSpeech(2400).then(then);
  hide(true);
  await pass(60_000);
  hide(false);
  await expectAfter(2400);
});
