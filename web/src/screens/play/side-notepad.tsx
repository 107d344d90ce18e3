// The notepad beside the board. On a shared screen a curtain hangs in its place.
// A screen that watches a team shows the team's.

import { CurtainButton } from "../../cards/curtain.tsx";
import { say } from "../../lib/text.ts";
import { Notepad } from "../../parts/notepad.tsx";
import { Cover } from "../../pictures/picture.tsx";
import { isShared, seatInView, secretOf } from "../../table/facts.ts";
import type { GameView } from "../table/view.ts";

export const SideNotepad = ({ view }: { view: GameView }) => (
  <div class="side">{contents(view)}</div>
);

function contents(view: GameView) {
  const { looks, shown, session } = view;
  const [seat, secret] = [seatInView(view), secretOf(view)];
  if (shown.team_notepad) return <Notepad looks={looks} {...shown.team_notepad} />;
  // After a wrong accusation the desk holds the answer, which its own card shows first.
  if (seat === null || (secret?.kind === "wrong" && !isShared(view)))
    return (
      <div class="poster">
        <Cover name={looks.display.cover} />
        <p>{looks.question.text}</p>
      </div>
    );
  const open = () => {
    session.openCard(secret?.kind ?? "notepad", seat);
    // A peek has had its "eyes shut" already. A notepad has not, so it takes a second tap.
    if (secret) session.openCurtain();
  };
  if (isShared(view))
    return <CurtainButton data-key="side-notepad" view={view} seat={seat} onTap={open} />;
  const drawn = (view.beats[0]?.kind === "team-sees" ? view.queue[0] : shown).desk?.notepad;
  return (
    <>
      <Notepad looks={looks} marks={drawn?.marks ?? {}} hiding={drawn?.hiding} />
      <button
        type="button"
        class="enlarge"
        data-key="side-notepad"
        aria-label={say("page.open-notepad")}
        onClick={open}
      />
    </>
  );
}
