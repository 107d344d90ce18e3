// "Help me" on a shared screen. A hint comes from the notepad, so it too stays behind the curtain.

import { say } from "../lib/text.ts";
import { Button } from "../parts/buttons.tsx";
import { Picture } from "../pictures/picture.tsx";
import { hinted } from "../screens/play/narration.ts";
import { BackButton } from "./buttons.tsx";
import type { CardView, Content } from "./content.ts";

export function hint(view: CardView): Content {
  const { session, card } = view;
  const advice = view.hint ?? { action: "end", why: "end", piece: null };
  const { pictures = [], ...line } = hinted(view.looks, advice);
  const follow = () =>
    advice.why === "sure" ? session.openCard("accuse", card.seat) : session.play(advice.action);
  return {
    line,
    next: ["follow"],
    stage: (
      <div class="slots">
        {pictures.map((name) => (
          <Picture name={name} />
        ))}
      </div>
    ),
    buttons: (
      <>
        <BackButton view={view} />
        <Button
          data-key="follow"
          label={say("page.follow")}
          icon="icon-next"
          class="go"
          onTap={follow}
        />
      </>
    ),
  };
}
