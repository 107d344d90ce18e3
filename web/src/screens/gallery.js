// For developers: every picture on one contact sheet.

import { h } from "../lib/dom.js";
import { say } from "../lib/text.js";
import { go } from "../navigation.js";
import { setScreen, topBar } from "../parts/frame.js";
import { cover, drawings, inMood, loadArt, picture, SHEETS, scenery } from "../pictures/art.js";
import { FAMILY } from "../pictures/family.js";
import { plainName } from "../pictures/plain.js";

const MOODS = /** @type {const} */ (["surprised", "relieved", "sheepish"]);

/** @param {import("../router.js").Visit} visit */
export async function show({ root }) {
  await loadArt(["moods", "story", "minis", "house"]);
  setScreen(root, "gallery", say("page.gallery"));
  /** @param {number} count */
  const upTo = (count) => Array.from({ length: count }, (_, index) => index);
  const names = [
    ...drawings(...SHEETS.filter((sheet) => sheet !== "covers"), "moods", "minis", "house").filter(
      (name) => !name.startsWith("floor-"),
    ),
    ...[...FAMILY.keys()].flatMap((picture) => [
      picture,
      ...MOODS.map((mood) => inMood({ row: "characters", picture }, mood)),
    ]),
    ...upTo(12).map((hour) => `${hour + 1}:00`),
    ...["yellow", "white"].flatMap((colour) => [`die:${colour}`, `space:${colour}`]),
    ...upTo(9).map((pips) => `die:${pips + 1}`),
    ...["characters", "furniture", "yellow"].flatMap((row) =>
      upTo(6).map((index) => plainName(row, index, row)),
    ),
  ];
  root.append(
    topBar(say("page.gallery"), () => go("/")),
    h(
      "div.page.gallery",
      null,
      drawings("covers").map((name) => cover(name)),
      drawings("story").map((name) => scenery(name.replace("story-", ""))),
      names.map((name) => h("figure", null, picture(name), h("figcaption", null, name))),
    ),
  );
}
