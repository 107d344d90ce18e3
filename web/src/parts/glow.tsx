// The glow: what a young child should tap next. Nothing else sets `data-next` or `data-choice`.
// Whether a control can glow depends on where it lies, so this is an effect that follows each drawing.

import { signal } from "@preact/signals";
import { createPortal } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { find, focusInPlace, screenRoot, topDialog } from "../lib/controls.ts";
import { guardedFor } from "../lib/taps.ts";
import { Picture } from "../pictures/picture.tsx";

interface Options {
  /** Whether a hand also points at the first of them. */
  point?: boolean;
  /** Where the hand points if none glows. Going back never glows. */
  out?: string;
  /** The answers that she may still give to a question. They are marked while nothing glows. */
  choices?: readonly string[];
  /** The answers that have been shown to be wrong. */
  faded?: readonly string[];
}

const wanted = new Set<{ keys: readonly string[] } & Options>();
const pointedAt = signal<Element | null>(null);
let nudged = false;
let queued = false;
let timer = 0;

/** Makes the controls with these keys glow, while they can be tapped. */
export function useGlow(
  keys: readonly string[],
  { point = false, out = "", choices = [], faded = [] }: Options = {},
) {
  useLayoutEffect(() => {
    const entry = { keys, point, out, choices, faded };
    wanted.add(entry);
    nudged = false;
    applySoon();
    return () => {
      wanted.delete(entry);
      applySoon();
    };
  }, [keys.join("\n"), point, out, choices.join("\n"), faded.join("\n")]);
}

/** Brings out the hand until the glow moves, for a child who has stopped. */
export function point() {
  nudged = true;
  apply();
}

/** Mounted once. It draws the hand. */
export function Glow() {
  useLayoutEffect(() => {
    const watched = {
      childList: true,
      subtree: true,
      attributeFilter: ["data-key", "disabled", "open"],
    };
    new MutationObserver(applySoon).observe(document.body, watched);
    addEventListener("tapsfree", apply);
  }, []);
  return pointedAt.value && createPortal(<Picture name="icon-tap" class="hand" />, pointedAt.value);
}

/** Once for a whole drawing, however many changes it made. */
function applySoon() {
  if (!queued) queueMicrotask(apply);
  queued = true;
}

function apply() {
  queued = false;
  clearTimeout(timer);
  const [entries, dialog] = [[...wanted], topDialog()];
  const keys = entries.flatMap((it) => it.keys);
  const inReach = (all: readonly string[]) =>
    all.flatMap((key) => find(key, dialog) ?? []).filter((it) => !it.matches(":disabled"));
  const controls = inReach(keys);
  const choices = controls.length ? [] : inReach(entries.flatMap((it) => it.choices ?? []));
  // A control under the last tap would ignore another just yet, so the glow waits for it.
  const wait = Math.max(0, ...[...controls, ...choices].map(guardedFor));
  if (wait) timer = setTimeout(apply, wait);
  const ready = wait ? [] : controls;
  markOnly("data-next", ready);
  markOnly("data-choice", wait ? [] : choices);
  markOnly("data-faded", inReach(entries.flatMap((it) => it.faded ?? [])));

  // A panel or a question with nothing to glow shows its way back at once.
  const back = controls.length ? null : dialog?.querySelector("[data-way-back]");
  const out = entries.findLast((it) => it.out)?.out ?? "";
  const pointing = nudged || entries.some((it) => it.point);
  pointedAt.value = back ?? ((pointing && (keys.length ? ready[0] : find(out, dialog))) || null);
  // When the control that had the focus has gone, a keyboard carries on from the next thing to do.
  if (document.activeElement?.matches("body, dialog")) focusInPlace(ready[0]);
}

function markOnly(attribute: string, controls: Element[]) {
  for (const marked of screenRoot().querySelectorAll(`[${attribute}]`)) {
    if (!controls.includes(marked)) marked.removeAttribute(attribute);
  }
  for (const control of controls) control.toggleAttribute(attribute, true);
}
