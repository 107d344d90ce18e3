import { expect, test, vi } from "vitest";
import { placesFor } from "./places.ts";

vi.mock("../../lib/text.ts", () => ({
  say: (key: string) => key.replace(/hunt\.place-(.)/, (_, first) => first.toUpperCase()),
  englishName: (drawing: string) => drawing.replace("-", " "),
}));

const named = (name: string, picture: string) =>
  placesFor([{ id: "own", name, given: name, picture }]).map((it) => `${it.name}: ${it.picture}`);

test("a family's sofa takes the place of ours", () => {
  expect(named("sofa", "photo:1").filter((it) => it.startsWith("Sofa"))).toEqual(["Sofa: photo:1"]);
});

test("a family's own name for one of our drawings is offered", () => {
  expect(named("bunk bed", "bed").filter((it) => it.endsWith(": bed"))).toEqual(["Bunk bed: bed"]);
});

test("our own drawing under its usual name is not offered twice", () => {
  expect(named("dining table", "dining-table")).toEqual(named("Table", "dining-table"));
});

test("any other furniture comes last", () => {
  expect(named("piano", "piano").at(-1)).toBe("Piano: piano");
});
