// For developers: every picture on one contact sheet.

import { say } from "../../lib/text.ts";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { FAMILY } from "../../pictures/family.ts";
import { inMood, MOODS, plainName } from "../../pictures/names.ts";
import { Cover, Picture, Scenery } from "../../pictures/picture.tsx";
import { drawings, loadArt, PLACES, SHEETS } from "../../pictures/sheets.ts";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

export async function open() {
  await loadArt(["moods", "story", "stickers", "house", ...PLACES]);
  const sheets = [
    ...SHEETS.filter((sheet) => sheet !== "covers"),
    "moods",
    "stickers",
    "house",
    ...PLACES,
  ];
  const names = [
    ...drawings(...sheets).filter((name) => !/^(floor|story)-/.test(name)),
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
  return (
    <Screen name="gallery" title={say("page.gallery")}>
      <TopBar title={say("page.gallery")} />
      <div class="page gallery">
        {drawings("covers").map((name) => (
          <Cover name={name} />
        ))}
        {drawings("story", ...PLACES)
          .filter((name) => name.startsWith("story-"))
          .map((name) => (
            <Scenery name={name.replace("story-", "")} />
          ))}
        {names.map((name) => (
          <figure>
            <Picture name={name} />
            <figcaption>{name}</figcaption>
          </figure>
        ))}
      </div>
    </Screen>
  );
}
