import { expect, test } from "vitest";
import { invitationPath } from "./invitation-link.ts";

const PATH = `/invited/BKTZ-${"a1".repeat(32)}-${"b2".repeat(16)}`;
const LINK = `https://example.org/game/#${PATH}`;

test.each([
  [LINK, PATH],
  [`Come and play! ${LINK}. Love, Zoë`, PATH],
  [LINK.slice(0, -1), null],
  ["https://example.org/game/#/t/BKTZ", null],
  ["https://example.org/game/#post=AAAA", null],
])("the invitation in %s", (text, path) => {
  expect(invitationPath(text)).toBe(path);
});
