import { expect, test } from "vitest";
import { NARROWED, narrowing, SHOWN } from "./help.ts";

test.each([
  [["a", "b", "c"], [], NARROWED, "a"],
  [["a", "b", "c"], ["a"], NARROWED, "b"],
  [["a", "b", "c"], ["a", "b", "c"], NARROWED, null],
  [["a", "b", "c"], ["a", "c"], SHOWN, null],
  [["a"], [], SHOWN, null],
  [[], [], SHOWN, null],
])("waiting never fades a crossed-off choice: %j, with %j", (wrong, crossed, stage, fades) => {
  expect(narrowing({ wrong, crossed })).toEqual({ stage, fades });
});
