import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { shownReactions } from "./shown-reactions.ts";

const from = (seat: number, id: string) =>
  ({ type: "reaction", id, seat, picture: "wave" }) as const;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a picture message goes by itself, and a late repeat does not bring it back", () => {
  const { shown, hear } = shownReactions();
  hear(from(0, "a"));
  hear(from(0, "a"));
  expect(shown.value).toEqual([from(0, "a")]);
  vi.runAllTimers();
  hear(from(0, "a"));
  expect(shown.value).toEqual([]);
});

test("a player's next takes the place of her last, and only the latest three are shown", () => {
  const { shown, hear } = shownReactions();
  for (const [n, seat] of [0, 1, 2, 3, 2].entries()) hear(from(seat, `${n}`));
  expect(shown.value).toEqual([from(1, "1"), from(3, "3"), from(2, "4")]);
});
