import { expect, test } from "vitest";
import type { HomePage, OfferedCase, TableCard } from "../../host/types.ts";
import { arrange } from "./arrange.ts";

const NOW = 100_000;
const ADA = { child: "ada", isNew: false };

const card = (ref: string, more: Partial<OfferedCase> = {}) =>
  ({ ref, display: {}, mine: false, unfinished: [], ...more }) as OfferedCase;
const game = (code: string, children: string[], updated = NOW) =>
  ({ code, children, updated, stage: "game" }) as TableCard;
const pageOf = (cases: OfferedCase[], tables: TableCard[] = []) =>
  ({ cases, tables, first_case: "cheese", next_cases: ["cake", "toy"] }) as HomePage;
const OURS = ["cake", "toy", "glasses", "cheese"].map((ref) => card(ref));

test("a new child is led to the first case, and afterwards to the next ones only", () => {
  const first = arrange(pageOf(OURS), { isNew: true }, NOW);
  expect([first.glowing, first.covers[0].card.ref]).toEqual([["case cheese"], "cheese"]);
  expect(arrange(pageOf(OURS), ADA, NOW).glowing).toEqual(["case cake", "case toy"]);
});

test("the family's own come first, the latest at the front", () => {
  const own = ["old", "new"].map((ref) => card(ref, { mine: true }));
  const { covers } = arrange(pageOf([...OURS, ...own]), ADA, NOW);
  expect(covers.map((it) => it.card.ref).slice(0, 3)).toEqual(["new", "old", "cake"]);
  expect(covers.some((it) => it.isLarge)).toBe(false);
});

test("a bookmark is her own game if she has one, and her brother's does not glow", () => {
  const cases = [card("cake", { unfinished: ["BENS", "ADAS"] })];
  const page = pageOf(cases, [game("BENS", ["ben"]), game("ADAS", ["ada"])]);
  const hers = arrange(page, ADA, NOW);
  expect([hers.covers[0].bookmark?.code, hers.glowing]).toEqual(["ADAS", ["table ADAS"]]);
  const another = arrange(page, { child: "cy", isNew: false }, NOW);
  expect([another.covers[0].bookmark?.code, another.glowing]).toEqual(["BENS", ["case cake"]]);
});

test("a game of a friend's case has a cover of its own, which glows for an hour", () => {
  const page = pageOf(OURS, [game("AWAY", [])]);
  expect(arrange(page, ADA, NOW).glowing).toContain("table AWAY");
  const later = arrange(page, ADA, NOW + 3600);
  expect(later.otherGames.map(({ code }) => code)).toEqual(["AWAY"]);
  expect(later.glowing).not.toContain("table AWAY");
});
