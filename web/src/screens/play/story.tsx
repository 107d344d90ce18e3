// The story with which a case opens: a few pictures that turn by themselves. A tap skips them.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { StoryPicture } from "../../host/types.ts";
import type { Speech } from "../../language/language.ts";
import { utter } from "../../lib/text.ts";
import { UnknownPart } from "../../parts/base.tsx";
import { ANSWER_ROWS, type Item, type Looks } from "../../pictures/looks.ts";
import { Cover, Picture, Scenery } from "../../pictures/picture.tsx";
import { InRoom, SceneDialog } from "./scene.tsx";
import { useAfterSpeech } from "./use-after-speech.ts";

const PICTURE_MS = 3000;

interface Props {
  looks: Looks;
  pictures: StoryPicture[];
  onEnd: () => void;
}

/** It needs the sheet of art called `story`. */
export function Story({ looks, pictures, onEnd }: Props) {
  const [page, turnTo] = useState(0);
  const goesOn = page < pictures.length - 1;
  useAfterSpeech(goesOn ? PICTURE_MS : null, page, () => turnTo(page + 1));
  const [speech] = tell(looks, pictures[page]);
  // The picture before stays beneath, for this one to fade in over it.
  const onShow = page ? [page - 1, page] : [page];
  return (
    <SceneDialog
      line={{ ...speech, pose: page ? "guide-think" : "guide" }}
      goesOn={goesOn}
      screen="story"
      onClose={onEnd}
    >
      {onShow.map((number) => (
        <div key={number} class="page-of-story">
          {tell(looks, pictures[number])[1]}
        </div>
      ))}
    </SceneDialog>
  );
}

function tell(looks: Looks, { kind, scene }: StoryPicture): [Speech, ComponentChildren] {
  const { marker, question, rows } = looks;
  const portraits = (row: Item[]) => row.map((item) => <Picture name={item.picture} />);
  switch (kind) {
    case "scene":
      return [utter(`story.${scene}`), <Scenery name={scene ?? ""} />];
    case "cover":
      return [
        utter("story.cover", { title: looks.words.sentence(looks.case.title) }),
        <Cover name={looks.display.cover} />,
      ];
    case "marker":
      return [
        utter("story.marker", { marker }),
        <InRoom kind="cast" things={[<Picture name="somebody" />, ...portraits([marker])]} />,
      ];
    case "suspects":
      return [utter("story.suspects"), <InRoom kind="cast" things={portraits(rows.characters)} />];
    case "questions": {
      const toFind = ANSWER_ROWS.map((row) => (
        <div class="to-find">
          <UnknownPart row={row} />
          <div class="among">{portraits(rows[row])}</div>
        </div>
      ));
      return [utter("story.questions", { question }), <InRoom kind="questions" things={toFind} />];
    }
  }
}
