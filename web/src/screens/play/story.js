// The story with which a case opens: a few pictures that turn by themselves. A tap skips them.

/** @import { Child } from "../../lib/dom.js" */
/** @import { StoryPicture } from "../../types.js" */
import { h } from "../../lib/dom.js";
import { utter } from "../../lib/text.ts";
import { unknownPart } from "../../parts/base.old.js";
import { cover, picture, scenery } from "../../pictures/art.js";
import { ANSWER_ROWS } from "../../pictures/looks.ts";
import { turnStory } from "../../table/intents.js";
import { store } from "../../table/store.js";
import { inRoom } from "./scenes.js";

/** @returns {import("./scenes.js").ScenePage | undefined} */
export function storyPage() {
  const { story, storyPictures } = store;
  if (story === null) return undefined;
  const { kind, scene } = storyPictures[story];
  return {
    id: `story ${story}`,
    make: () => ({ ...PICTURES[kind](scene ?? ""), pose: story ? "guide-think" : "guide" }),
    close: () => turnStory(storyPictures.length),
    turn: story < storyPictures.length - 1 ? () => turnStory(story + 1) : undefined,
  };
}

/** @type {Record<StoryPicture["kind"], (scene: string) => import("../../types.js").Speech & {drawing: Child}>} */
const PICTURES = {
  scene: (scene) => ({ ...utter(`story.${scene}`), drawing: scenery(scene) }),
  cover: () => ({
    ...utter("story.cover", { title: store.looks.words.sentence(store.looks.case.title) }),
    drawing: cover(store.looks.display.cover),
  }),
  marker: () => ({
    ...utter("story.marker", { marker: store.looks.marker }),
    drawing: inRoom("cast", [picture("somebody"), picture(store.looks.marker.picture)]),
  }),
  suspects: () => ({
    ...utter("story.suspects"),
    drawing: inRoom(
      "cast",
      store.looks.rows.characters.map((look) => picture(look.picture)),
    ),
  }),
  questions: () => ({
    ...utter("story.questions", { question: store.looks.question }),
    drawing: inRoom("questions", ANSWER_ROWS.map(toFind)),
  }),
};

/** @param {import("../../types.js").Row} row */
function toFind(row) {
  const among = store.looks.rows[row].map((look) => picture(look.picture));
  return h("div.to-find", null, unknownPart(row), h("div.among", null, among));
}
