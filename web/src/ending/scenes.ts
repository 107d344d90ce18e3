// An answer as a row of scenes: the deed in three pictures, the culprit's reason, her making up,
// and the whole answer.

import type { ActorData } from "../host/types.ts";
import { voicesOf } from "../language/voices.ts";
import type { Line } from "../parts/guide.tsx";
import type { Looks } from "../pictures/looks.ts";
import { inMood } from "../pictures/names.ts";
import { confession, narration } from "./lines.ts";

export interface Actor extends ActorData {
  /** The colour of the base that it stands on. */
  base?: "white" | "yellow";
}

export interface Stage {
  scenery: string;
  actors: Actor[];
}

export interface Scene extends Stage {
  line: Line;
}

/** How many of the scenes act out the deed. */
export const DEED = 3;

const actor = (
  picture: string,
  [x, y, size]: number[],
  move?: Actor["move"],
  mood?: Actor["mood"],
): Actor => ({ picture, at: [x, y], size, move, mood });

const onBase = (base: "white" | "yellow", place: number[], move?: Actor["move"]): Actor => ({
  ...actor(`{${base}}`, place, move),
  base,
});

/** For a case with no ending of its own. It fits any story, since it shows only what was found. */
const USUAL: Stage[] = [
  {
    scenery: "ending-hall",
    actors: [
      actor("{marker}", [316, 160, 104]),
      actor("ending-steps", [44, 280, 80]),
      actor("somebody", [96, 196, 170], "tiptoe"),
      onBase("white", [200, 78, 124], "pop"),
    ],
  },
  {
    scenery: "ending-hall",
    actors: [
      actor("{marker}", [316, 160, 104], "shake"),
      actor("somebody", [200, 204, 160], "sway"),
      onBase("white", [54, 56, 76]),
      onBase("yellow", [78, 196, 124], "pop"),
    ],
  },
  {
    scenery: "ending-hall-lit",
    actors: [
      actor("{who}", [200, 176, 200], "pop", "surprised"),
      actor("{marker}", [316, 160, 104], "hop"),
      onBase("white", [54, 56, 76]),
      onBase("yellow", [54, 144, 76]),
    ],
  },
];

/** Where the other suspects look on from, in the order in which the places are filled. */
const ONLOOKERS = [
  [46, 250, 92],
  [354, 250, 92],
  [62, 182, 76],
  [338, 182, 76],
  [118, 270, 72],
];

/** It tells nothing of the answer. */
export const TO_COME: Stage = {
  scenery: "ending-spotlight",
  actors: [
    actor("somebody", [200, 150, 210], "sway"),
    { ...actor("icon-question", [68, 228, 112]), base: "white" },
    { ...actor("icon-question", [332, 228, 112]), base: "yellow" },
  ],
};

export function scenesOf(looks: Looks, answer: string[]): Scene[] {
  const { display, words, rows, marker } = looks;
  const parts = looks.answer(answer);
  const [who, white, yellow] = parts;
  const suspects = rows.characters.map(({ id }) => display.characters?.[id] ?? {});
  const index = Math.max(rows.characters.indexOf(who), 0);
  const { gift = "icon-heart" } = suspects[index];
  const [reason, amends] = confession(words, suspects[index], voicesOf(suspects)[index]);
  const onlookers = (mood: Actor["mood"], move?: Actor["move"]) =>
    rows.characters
      .filter((it) => it !== who)
      .map((it, place) => actor(it.picture, ONLOOKERS[place], move, mood))
      .sort((a, b) => a.at[1] - b.at[1]);
  // Bright lights would wake her up again.
  const stage = (scenery: string) => (display.bedtime ? "story-night" : scenery);
  const scenes: Scene[] = [
    ...narration(words, display, parts).map((speech, page) => {
      const { scenery = "story-room", actors = [] } = (display.ending ?? USUAL)[page];
      return { scenery, actors, line: { ...speech, pose: "guide-think" as const } };
    }),
    {
      scenery: stage("ending-spotlight"),
      actors: [actor("{who}", [200, 150, 220], "sway", "sheepish"), ...onlookers("surprised")],
      line: { ...reason, speaker: who.picture },
    },
    {
      scenery: stage("ending-stage"),
      actors: [
        actor("ending-hearts", [200, 130, 280], "float"),
        actor("{who}", [200, 150, 220], undefined, "relieved"),
        ...onlookers("relieved", "hop"),
        actor(gift, [262, 226, 124], "pop"),
      ],
      line: { ...amends, speaker: who.picture },
    },
    {
      scenery: stage("ending-stage"),
      actors: [
        actor("{who}", [200, 140, 210], undefined, "relieved"),
        actor("{marker}", [200, 246, 96], "pop"),
        onBase("white", [68, 228, 112], "pop"),
        onBase("yellow", [332, 228, 112], "pop"),
      ],
      line: looks.answerSpeech(answer),
    },
  ];
  const roles = new Map(
    Object.entries({ who, white, yellow, marker }).map(([gap, it]) => [`{${gap}}`, it.picture]),
  );
  const cast = (it: Actor) => {
    const picture = roles.get(it.picture) ?? it.picture;
    return { ...it, picture: it.mood ? inMood({ row: "characters", picture }, it.mood) : picture };
  };
  return scenes.map((scene) => ({ ...scene, actors: scene.actors.map(cast) }));
}
