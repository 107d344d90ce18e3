import { expect, test } from "vitest";
import { mysteryPath, readTyped } from "./typed.ts";

test.each([
  [" bkt zrm.", "bktzrm", "", false],
  ["BKT-ZRM", "BKTZRM", "", false],
  ["../", "-", "", false],
  ["http://192.168.1.9:8642/t/BKTZBKTZ", "BKTZBKTZ", "", true],
  ["Come and play! https://example.org/games/t/BKTZ/?from=chat See you.", "BKTZ", "", true],
  ["https://example.org/join/BKTZRM", "BKTZRM", "", true],
  ["https://example.org/t/BKTZ#pass=a-b_9", "BKTZ", "#pass=a-b_9", true],
  ["https://example.org/t/BKTZ#pass%3da-b_9", "BKTZ", "#pass=a-b_9", true],
])("%s", (text, code, fragment, isLink) => {
  expect(readTyped(text)).toEqual({ code, fragment, isLink });
});

test.each([
  ["Look! https://example.org/game/#case=eNp-a.b_\nc", "/#case=eNp-a.b_c"],
  ["https://example.org/#case%3DeNp-a.b_c", "/#case=eNp-a.b_c"],
  ["From Grandma https://example.org/#post%3Dh5n-D_k.A", "/#post=h5n-D_k.A"],
  ["https://example.org/c/0a1b2c Have fun.", "/c/0a1b2c"],
  ["https://example.org/c/t/BKTZ", undefined],
  ["BKTZRM", undefined],
])("a mystery in %s", (text, path) => {
  expect(mysteryPath(text)).toBe(path);
});
