// The buttons that several cards have.

import { say } from "../lib/text.ts";
import { Button, type ButtonProps } from "../parts/buttons.tsx";
import type { TableView } from "../screens/table/view.ts";
import { myMove, turnOf } from "../table/facts.ts";
import type { CardView } from "./content.ts";

export const BackButton = ({ view, ...props }: { view: TableView } & Partial<ButtonProps>) => (
  <Button
    data-key="back"
    label={say("page.back")}
    icon="icon-back"
    onTap={view.session.closeCard}
    {...props}
  />
);

export const UndoButton = ({ view: { desk, memory, session } }: { view: CardView }) =>
  desk.own_marks && (
    <Button
      data-key="undo"
      label={say("page.undo")}
      icon="icon-undo"
      class="round"
      disabled={!memory.undo[desk.seat]?.length}
      onTap={session.undoMark}
    />
  );

export const mayAccuse = (view: CardView) =>
  myMove(view) === view.card.seat && turnOf(view.shown).may_accuse;

export const AccuseButton = ({ view }: { view: CardView }) =>
  mayAccuse(view) && (
    <Button
      data-key="accuse"
      label={say("page.accuse")}
      icon="icon-accuse"
      onTap={() => view.session.openCard("accuse", view.card.seat)}
    />
  );
