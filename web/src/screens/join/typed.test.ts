import { expect, test } from "vitest";
import { readTyped } from "./typed.ts";

test.each([
  [" bkt zrm.", "bktzrm", "", false],
  ["BKT-ZRM", "BKTZRM", "", false],
  ["../", "-", "", false],
  ["http://192.168.1.9:8642/t/BKTZBKTZ", "BKTZBKTZ", "", true],
  ["Come and play! https://example.org/games/t/BKTZ/?from=chat See you.", "BKTZ", "", true],
  ["https://example.org/join/BKTZRM", "BKTZRM", "", true],
  ["https://example.org/t/BKTZ#pass=a-b_9", "BKTZ", "#pass=a-b_9", true],
])("%s", (text, code, fragment, isLink) => {
  expect(readTyped(text)).toEqual({ code, fragment, isLink });
});
