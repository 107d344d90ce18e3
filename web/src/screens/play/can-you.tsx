// "Mr. Green has solved it! Can you?": the invitation to finish, with the answer still covered.

import { utter } from "../../lib/text.ts";
import { Slots } from "../../parts/base.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { secretOf } from "../../table/facts.ts";
import { characterAt, type GameView, playerOf } from "../table/view.ts";
import { InRoom, SceneDialog } from "./scene.tsx";

export function isInvited(view: GameView) {
  const { finishing } = view.shown;
  return (
    !!finishing &&
    !secretOf(view) &&
    !view.memory.invited[finishing.seat] &&
    !finishing.looks.length
  );
}

export function CanYou({ view }: { view: GameView }) {
  const [{ last, outcome }, seat] = [view.game, view.shown.finishing?.seat ?? 0];
  const solver = last?.correct ? last.seat : null;
  const speech = utter(`ladder.can-you-${outcome?.reason}`, {
    name: playerOf(view, solver ?? seat),
  });
  const figure = (whose: number, badge: string) => (
    <div class="figure">
      <Picture name={characterAt(view, whose).picture} />
      <Picture name={badge} class="badge" />
    </div>
  );
  const things = [
    ...(solver === null ? [] : [figure(solver, "icon-trophy")]),
    figure(seat, "icon-magnifier"),
    <Slots parts={[null, null, null]} />,
  ];
  return (
    <SceneDialog
      line={{ ...speech, pose: "guide-think" }}
      onClose={() => view.session.dispatch({ type: "invitation-taken", seat })}
    >
      <div key={seat} class="page-of-story">
        <InRoom kind="can-you" things={things} />
      </div>
    </SceneDialog>
  );
}
