// A large picture over the board, with the guide beside it: a page of the story, or an invitation.

import type { ComponentChildren, VNode } from "preact";
import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide, type Line } from "../../parts/guide.tsx";
import { Scenery } from "../../pictures/picture.tsx";

interface Props {
  line: Line;
  /** Whether more pictures follow by themselves. After the last, Play glows. */
  goesOn?: boolean;
  /** What programs that drive the page know it by. */
  screen?: "story";
  onClose: () => void;
  children: ComponentChildren;
}

export function SceneDialog({ line, goesOn = false, screen, onClose, children }: Props) {
  useGlow(["begin"]);
  return (
    <Dialog class="story" data-screen={screen} label={say("story.title")} onCancel={onClose}>
      <div class="stage" onClick={onClose}>
        {children}
      </div>
      <Guide line={line} nudge={!goesOn} />
      <div class="buttons">
        {goesOn ? (
          <Button
            data-key="skip"
            label={say("story.skip")}
            icon="icon-skip"
            class="round"
            onTap={onClose}
          />
        ) : (
          <Button
            data-key="begin"
            label={say("page.play")}
            icon="icon-play"
            class="big go"
            onTap={onClose}
          />
        )}
      </div>
    </Dialog>
  );
}

/** Things that come in one after another, in an empty room. */
export const InRoom = ({
  kind,
  things,
}: {
  kind: "cast" | "questions" | "can-you";
  things: VNode[];
}) => (
  <>
    <Scenery name="room" />
    <div class={`one-by-one ${kind}`}>{things}</div>
  </>
);
