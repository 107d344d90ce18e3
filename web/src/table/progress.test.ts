import { expect, test, vi } from "vitest";
import sample from "../../../tests/samples/game-memory-with-results.json?raw";
import type { CaseData } from "../host/types.ts";

vi.hoisted(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  vi.stubGlobal("addEventListener", () => {});
});
vi.mock("../lib/root.ts", () => ({ ROOT: new URL("http://localhost/") }));
vi.mock("../host/api.ts", () => ({ api: () => Promise.reject(new Error("offline")) }));

import { logOf } from "../lib/children.ts";
import { recordMissedGames } from "./progress.ts";
import { table } from "./sample-tables.ts";

test("a stored result goes into her log with its case, once, when the table has moved on", () => {
  localStorage.setItem("cluejr.games", sample);
  localStorage.setItem("cluejr.children", JSON.stringify({ a: {} }));
  const toy = { id: "toy" } as CaseData;
  const arriveAt = (round: number) => recordMissedGames({ ...table(1), code: "CODE", round }, toy);
  arriveAt(1);
  expect(logOf("a")).toEqual([]);
  arriveAt(2);
  arriveAt(3);
  expect(logOf("a")).toMatchObject([
    { copy: { case: toy } },
    {
      id: "CODE 1",
      tries: { cross: [true] },
      followed: ["roll"],
      played: { won: true, step: 3, solved: { ref: "toy", answer: ["plum", "ball", "1:00"] } },
    },
  ]);
});
