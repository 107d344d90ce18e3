import { expect, test } from "vitest";
import { actFor } from "./choose.ts";
import { TOYS } from "./sets/all.ts";
import { jokesBeside } from "./sets/jokes.ts";
import { SOUNDS } from "./sounds.ts";

const SHEETS = import.meta.glob<string>("../../public/art/*.svg", {
  query: "?raw",
  import: "default",
  eager: true,
});
const ACTS = [...Object.values(TOYS).flat(), ...jokesBeside([])];
const visitors = (beside: string[]) => jokesBeside(beside).map((it) => it.layers?.[0].picture);

test("every drawing that an act names exists", () => {
  const art = Object.values(SHEETS).join();
  const named = ACTS.flatMap(({ picture, layers = [] }) => [
    ...(picture ? [picture] : []),
    ...layers.map((it) => it.picture),
  ]);
  const all = [...named, ...Object.keys(TOYS).filter((it) => it !== "middle")];
  expect(all.filter((it) => !art.includes(`<symbol id="${it}"`))).toEqual([]);
});

test("every act moves", () => {
  expect(ACTS.filter(({ move, layers }) => !move && !layers?.some((it) => it.move))).toEqual([]);
});

test("the piano plays the next note of its tune, and then begins again", () => {
  const note = (taps: number) => actFor("piano", taps).sound[0].pitches[0] - 12;
  expect([0, 1, 2, 3, 4, 5, 6, TOYS.piano.length + 2].map(note)).toEqual([0, 0, 7, 7, 9, 9, 7, 7]);
});

test.each(["🦖", "constructor", "data:image/jpeg;base64,AAAA"])("%s just wiggles", (picture) => {
  expect(actFor(picture, 1)).toEqual({ move: "wiggle", sound: [expect.anything()] });
});

test("a case's own movement and sound come first, and its surprise at every second tap", () => {
  const act = (taps: number) => actFor("🐕", taps, { move: "hop", sound: "bark", surprise: "🦴" });
  expect(act(0)).toEqual({ move: "hop", sound: SOUNDS.bark });
  expect(act(1).layers?.map((it) => it.picture)).toEqual(["🦴"]);
  expect(act(2)).toEqual(act(0));
});

test("there is a silent joke for each of twelve bases, and none looks like a case's own clue", () => {
  expect(new Set(visitors([])).size).toBe(12);
  expect(jokesBeside([]).flatMap((it) => it.sound)).toEqual([]);
  const left = visitors(["🐸", "🕷️", "toy-owl", "cola"]);
  expect(visitors([]).filter((it) => !left.includes(it))).toEqual([
    "toy-spider",
    "toy-frog",
    "toy-owl",
  ]);
});
