import { beforeEach, expect, test, vi } from "vitest";
import type { ChildUpdate } from "../host/types.ts";

const api = vi.hoisted(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  vi.stubGlobal("addEventListener", () => {});
  return vi.fn();
});
vi.mock("./root.ts", () => ({ ROOT: new URL("http://localhost/") }));
vi.mock("../host/api.ts", () => ({ api }));

import * as record from "./children.ts";
import { saved } from "./saved.ts";

const stored = saved<Record<string, record.StoredChild>>("cluejr.children", {});
const played = { won: true, named_answer: true, matched: true, step: 1 } as const;
const FIRST = { id: "start", at: 0 };

/** Stands in for Python: it counts games, and takes a name. */
async function python(_: string, { child, entry }: ChildUpdate) {
  const games = (child?.games ?? 0) + Number(!!entry?.played);
  return {
    child: { ...child, ...entry?.changes, format: 2, games },
    first_entry: child?.format === 2 ? null : FIRST,
    new_stickers: entry?.played ? [`for ${entry.id}`] : [],
  };
}

const logged = () => stored.read().a.log?.map(({ id }) => id);

beforeEach(() => {
  vi.useRealTimers();
  api.mockReset().mockImplementation(python);
  stored.write({ a: { games: 3 }, b: { face: "plum" } });
});

test("a game whose request failed is counted by the next, once", async () => {
  api.mockRejectedValueOnce(new Error("offline"));
  expect(await record.addToLog("a", { id: "game", played })).toEqual([]);
  expect(record.children().a.games).toBe(3);
  expect((await record.progressOf("a")).new_stickers).toEqual(["for game"]);
  expect(await record.addToLog("a", { id: "game", played })).toEqual([]);
  expect([record.children().a.games, logged()]).toEqual([4, ["start", "game"]]);
});

test("entries that are made at once are all counted, and one made twice only once", async () => {
  await Promise.all(["x", "y", "x"].map((id) => record.addToLog("a", { id, played })));
  expect([record.children().a.games, logged()]).toEqual([5, ["start", "x", "y"]]);
});

test("a change that is refused is not kept", async () => {
  api.mockRejectedValueOnce(new Error("bad name"));
  await expect(record.changeChild("a", { name: "?" })).rejects.toThrow("bad name");
  expect((await record.progressOf("a")).child.name).toBeUndefined();
});

test("a game that another tab counted meanwhile is not counted again", async () => {
  api.mockImplementationOnce((route, update) => {
    stored.write({ a: { format: 2, games: 4, log: [FIRST, update.entry] } });
    return python(route, update);
  });
  await record.addToLog("a", { id: "game", played });
  expect([record.children().a.games, logged()]).toEqual([4, ["start", "game"]]);
});

test("the log stays in order when the clock is set back, and is never sent", async () => {
  await record.addToLog("a", { played });
  vi.setSystemTime(5);
  await record.changeChild("a", { name: "Ada" });
  const [, game, change] = stored.read().a.log ?? [];
  expect(change.at).toBe(game.at + 1);
  expect(api.mock.lastCall?.[1].child).toEqual({ format: 2, face: "scarlet", games: 4 });
});

test("a child who is removed while a request is out stays removed", async () => {
  const changed = record.changeChild("a", { name: "Ada" });
  record.removeChild("a");
  await changed;
  expect(Object.keys(record.children())).toEqual(["b"]);
  expect(JSON.stringify(stored.read().a)).not.toMatch(/Ada|games/);
});
