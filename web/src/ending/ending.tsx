// An ending, played: its scenes turn by themselves, and a tap goes on to the next.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { say, utter } from "../lib/text.ts";
import { Button, Control } from "../parts/buttons.tsx";
import { Dialog, openOverlay } from "../parts/dialog.tsx";
import { useGlow } from "../parts/glow.tsx";
import { Guide, type Line } from "../parts/guide.tsx";
import type { Looks } from "../pictures/looks.ts";
import { Picture } from "../pictures/picture.tsx";
import { useAfterSpeech } from "../screens/play/use-after-speech.ts";
import { play, type Tune } from "../speech/sound.ts";
import { hush } from "../speech/voice.ts";
import { ScenePicture } from "./scene-picture.tsx";
import { DEED, type Scene, scenesOf, TO_COME } from "./scenes.ts";
import "./ending.css";

const SCENE_MS = 2800;
const TUNES: Record<string, Tune> = { ring: "turn", tiptoe: "roll", tumble: "cross", drop: "hop" };

interface Props {
  looks: Looks;
  /** Who, white and yellow. */
  answer: string[];
}

/** One scene, still. Pages 0 to 2 are the deed; with none, it is the whole answer. */
export function EndingPicture({ looks, answer, page }: Props & { page?: number }) {
  const scenes = scenesOf(looks, answer);
  return <ScenePicture scene={scenes[page ?? scenes.length - 1]} />;
}

interface EndingProps extends Props {
  /** What the mouse says over the last scene, in place of the answer alone. */
  closing?: Line;
  /** It opens on the last scene, and plays only when she asks. */
  skipped?: boolean;
  /** Called each time that the last scene comes. */
  onEnd?: () => void;
}

/** The guide and the pictures, side by side in whatever holds them. It needs `loadEndingArt`. */
export function Ending({ looks, answer, closing, skipped, onEnd }: EndingProps) {
  const scenes = useMemo(() => scenesOf(looks, answer), [looks, `${answer}`]);
  const last = scenes.length - 1;
  const [page, turnTo] = useState(skipped ? last : 0);
  const over = page === last;
  const goOn = () => turnTo(Math.min(page + 1, last));
  useAfterSpeech(over ? null : SCENE_MS, page, goOn);
  useLayoutEffect(() => (over ? onEnd?.() : play(tuneOf(scenes[page]))), [page]);
  // The scene before stays beneath, for this one to fade in over it.
  const onShow = (page ? [page - 1, page] : [page]).map((number) => (
    <span key={number}>
      <ScenePicture scene={scenes[number]} />
    </span>
  ));
  const strip = scenes
    .slice(0, DEED)
    .map((scene, number) => <span>{number <= page && <ScenePicture scene={scene} />}</span>);
  return (
    <>
      <Guide line={(over && closing) || scenes[page].line} />
      <div class="answer">
        <div class="acted">
          <div class="now" role="img" aria-label={scenes[page].line.text}>
            {onShow}
          </div>
          <div class="deed">{strip}</div>
          {over ? (
            <Control
              data-key="play ending"
              aria-label={say("ending.again")}
              onTap={() => turnTo(0)}
            >
              <Picture name="icon-play" />
            </Control>
          ) : (
            <Control data-key="next scene" aria-label={say("ending.go-on")} onTap={goOn}>
              <Picture name="icon-next" />
            </Control>
          )}
        </div>
      </div>
    </>
  );
}

/** What stands in an ending's place while the answer is kept back. */
export const EndingToCome = ({ onOpen }: { onOpen: () => void }) => (
  <>
    <Guide line={{ ...utter("guide.unveil"), pose: "guide-think" }} />
    <div class="answer">
      <div class="acted">
        <div class="now">
          <ScenePicture scene={TO_COME} />
        </div>
        <div class="deed">
          {Array.from({ length: DEED }, () => (
            <span />
          ))}
        </div>
        <Control data-key="show-answer" aria-label={say("ending.show")} onTap={onOpen}>
          <Picture name="icon-eye" />
        </Control>
      </div>
    </div>
  </>
);

const tuneOf = ({ actors }: Scene) =>
  actors.map(({ move = "" }) => TUNES[move]).find(Boolean) ?? "lift";

/** Plays it in a dialog. It needs `loadEndingArt`. */
export const openEnding = (looks: Looks, answer: string[]) =>
  openOverlay((close) => <EndingDialog looks={looks} answer={answer} onClose={close} />);

function EndingDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  const [ended, setEnded] = useState(false);
  useGlow(ended ? ["done ending"] : []);
  useLayoutEffect(() => hush, []);
  return (
    <Dialog class="ending-dialog" label={say("ending.title")} onCancel={onClose}>
      <Ending {...props} onEnd={() => setEnded(true)} />
      <div class="buttons">
        <Button
          data-key="done ending"
          label={say("page.close")}
          icon={ended ? "icon-yes" : "icon-back"}
          class={ended ? "round go" : "round"}
          onTap={onClose}
        />
      </div>
    </Dialog>
  );
}
