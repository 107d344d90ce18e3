// What lies over a screen: any modal dialog, and a panel with a title and a way back.

import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal, type DialogHTMLAttributes, Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Speech } from "../language/language.ts";
import { focusInPlace, screenRoot } from "../lib/controls.ts";
import { inTurn, say, utter } from "../lib/text.ts";
import { speak } from "../speech/voice.ts";
import { Button } from "./buttons.tsx";

/** The dialogs that are open, from the bottom up. */
export const openDialogs = signal<HTMLDialogElement[]>([]);

interface DialogProps
  extends Omit<DialogHTMLAttributes<HTMLDialogElement>, "onCancel" | "ref" | "role"> {
  label: string;
  /** For the Escape key. */
  onCancel: () => void;
  onTapOutside?: () => void;
}

/** It is open for as long as it is drawn, on top of those that were drawn before. */
export function Dialog({ label, onCancel, onTapOutside, ...props }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  // Last in the page, so that it takes no style from whatever opened it.
  const layer = useMemo(
    () => Object.assign(document.createElement("section"), { className: "layer" }),
    [],
  );
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    if (!dialog) return;
    screenRoot().append(layer);
    dialog.showModal();
    // On the dialog, not its first button: that is often the one that closes it.
    dialog.focus();
    openDialogs.value = [...openDialogs.peek(), dialog];
    return () => {
      layer.remove();
      openDialogs.value = openDialogs.peek().filter((it) => it !== dialog);
      if (opener instanceof HTMLElement) focusInPlace(opener);
    };
  }, []);
  return createPortal(
    <dialog
      ref={ref}
      aria-label={label}
      tabindex={-1}
      {...props}
      onCancel={(event) => {
        // A file picker inside sends one too.
        if (event.target !== event.currentTarget || !event.cancelable) return;
        event.preventDefault();
        onCancel();
      }}
      // After a second Escape, a browser may close several dialogs without asking. The top one
      // hears first, and only it is cancelled.
      onClose={({ currentTarget }) => {
        if (!currentTarget.isConnected || currentTarget.open) return;
        for (const dialog of openDialogs.peek()) if (!dialog.open) dialog.showModal();
        onCancel();
      }}
      // Dragging a selection out of a field also ends in a click.
      onPointerDown={(event) => {
        pressedOutside.current = isOutside(event);
      }}
      onClick={(event) => pressedOutside.current && isOutside(event) && onTapOutside?.()}
    />,
    layer,
  );
}

/** The backdrop's events come to the dialog itself. */
function isOutside({ target, clientX: x, clientY: y }: MouseEvent) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/** For a dialog that a child may open by chance: says what it is, and how to leave it. */
export function useWayBack(what: Speech | undefined) {
  useLayoutEffect(() => what && speak(inTurn(what, utter("guide.way-back"))), []);
}

interface PanelProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  class?: string;
  /** What the mouse says that it is. */
  spoken?: Speech;
  /** A grown-up works in it, and a hand on Back would tell her to leave. */
  forGrownUps?: boolean;
  /** It holds work that closing would lose, so a stray touch outside it does nothing. */
  holdsWork?: boolean;
}

export function Panel({
  title,
  onClose,
  children,
  class: kind = "",
  spoken,
  forGrownUps,
  holdsWork,
}: PanelProps) {
  useWayBack(spoken);
  return (
    <Dialog
      class={`panel ${kind}`}
      label={title}
      onCancel={onClose}
      onTapOutside={holdsWork ? undefined : onClose}
    >
      <div class="panel-head">
        <Button
          data-key="close"
          data-way-back={forGrownUps ? undefined : ""}
          label={say("page.close")}
          icon="icon-back"
          class="round go"
          onTap={onClose}
        />
        <h2>{title}</h2>
      </div>
      <div class="panel-body">{children}</div>
    </Dialog>
  );
}

type Overlay = { id: number; dialog: ComponentChildren };
const overlays = signal<Overlay[]>([]);
let lastId = 0;

/** Shows a dialog that no screen keeps state for, until it calls `close` or the screen is left. */
export function openOverlay(draw: (close: () => void) => ComponentChildren) {
  const id = ++lastId;
  const close = () => {
    overlays.value = overlays.value.filter((it) => it.id !== id);
  };
  overlays.value = [...overlays.value, { id, dialog: draw(close) }];
}

export function closeOverlays() {
  overlays.value = [];
}

/** Mounted once. */
export const Overlays = () =>
  overlays.value.map(({ id, dialog }) => <Fragment key={id}>{dialog}</Fragment>);
