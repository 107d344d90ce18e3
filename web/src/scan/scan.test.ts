import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Offer } from "./offer.ts";
import { cycleOf } from "./order.ts";
import { afterOffering, highlighted, startScan, stopScan } from "./scan.ts";

const voice = vi.hoisted(() => ({ over: Promise.resolve(), said: [] as string[] }));
vi.mock("../speech/voice.ts", () => ({
  lineOver: () => voice.over,
  speak: ({ text }: { text: string }) => voice.said.push(text),
}));
vi.mock("./names.ts", () => ({
  nameOf: ({ id }: HTMLElement) => (id === "secret" ? null : { text: id }),
}));

const STEP = 1000;
const pass = vi.advanceTimersByTimeAsync;
const lit = () => highlighted.value?.id;

function scan(main: string[], others: string[], glows = false) {
  const controls = (ids: string[]) => ids.map((id) => Object.assign(new HTMLElement(), { id }));
  const offer: Offer = { main: controls(main), others: controls(others), glows, isShared: false };
  startScan(offer, STEP);
}

function speakFor(ms: number) {
  voice.over = new Promise((resolve) => setTimeout(resolve, ms));
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("HTMLElement", Object);
  Object.assign(voice, { over: Promise.resolve(), said: [] });
});
afterEach(() => {
  stopScan();
  vi.useRealTimers();
});

test("the choices that matter come first, and are never more than six steps away", () => {
  expect(cycleOf([..."AB"], [..."cdefghij"]).steps.join("")).toBe("ABABcdefghABij");
  expect(cycleOf([..."ABCDEFG"], [..."h"]).steps.join("")).toBe("ABCDEFGh");
  expect(cycleOf([], [..."cd"])).toEqual({ steps: ["c", "d"], opening: 2 });
});

test("a question is heard out, and then each choice is highlighted and named in turn", async () => {
  speakFor(5000);
  scan(["a", "b"], ["home"]);
  await pass(4999);
  expect(lit()).toBeUndefined();
  await pass(1 + 4 * STEP);
  expect([lit(), voice.said]).toEqual(["home", ["a", "b", "a", "b", "home"]]);
});

test("what glows can be taken while the mouse speaks, and a lone choice is named once", async () => {
  speakFor(5000);
  scan(["roll"], ["home"], true);
  expect(lit()).toBe("roll");
  await pass(5000 + 2 * STEP - 1);
  expect([lit(), voice.said]).toEqual(["roll", ["roll"]]);
});

test("it carries on from the choice that she has just taken", async () => {
  const main = [..."abc"].map((id) => Object.assign(new HTMLElement(), { id }));
  startScan({ main, others: [], glows: false, isShared: false }, STEP, main[1]);
  await pass(2 * STEP);
  expect(voice.said).toEqual([..."bca"]);
});

test("a name that may not be said is only highlighted", async () => {
  scan(["secret"], []);
  await pass(STEP);
  expect([lit(), voice.said]).toEqual(["secret", []]);
});

test("with nobody there, it goes on in silence", async () => {
  scan(["a", "b"], []);
  await pass(101 * STEP);
  expect([lit(), voice.said.length]).toEqual(["b", 12]);
});

test("her time to think begins when every choice has been offered, and again at each start", async () => {
  const help = vi.fn();
  const cancel = afterOffering(8000, help);
  scan(["a", "b", "c"], ["home"]);
  await pass(6 * STEP + 7999);
  scan(["a", "b", "c"], ["home"]);
  await pass(6 * STEP + 7999);
  expect(help).not.toHaveBeenCalled();
  await pass(1);
  expect(help).toHaveBeenCalledOnce();
  cancel();
});
