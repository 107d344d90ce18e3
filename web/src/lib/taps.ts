// Taps as small hands make them: they slide, they come while the other hand rests on the glass,
// and they come twice.

import { isToy, topDialog, topLayer } from "./controls.ts";
import { players } from "./players.ts";

/** How far a finger may slide and still tap. */
const SLIDE_PX = 40;
/** A browser sends its own click only for a lone finger that is as still and as quick as this. */
const TIDY = { px: 6, ms: 350 };
/** A finger that stays for longer is resting, unless the child's presses may be of any length. */
const REST_MS = 2500;
/** A touch this soon after scrolling is there to stop it. */
const SCROLL_MS = 80;
/** A second tap this soon and this near may be half of a double. Controls are 44 px apart. */
const DOUBLE = { ms: 720, px: 42 };
const DOUBLE_KEY_MS = 350;

const CONTROLS = "button, a[href]";
export const FIELDS = "input, label, select, textarea";
const WAYS_BACK = ["undo", "back", "close", "no"].map((key) => `[data-key="${key}"]`).join();

interface Tap {
  /** When a second tap stops being a double. */
  until: number;
  /** Null for a key. */
  at: { x: number; y: number } | null;
  control: Element | null;
  dialog: Element | undefined;
  /** Those that could be tapped then, and where. */
  controls: Map<string | Element, DOMRect>;
}

let last: Tap | undefined;
let [pressedAt, scrolledAt, lastLift] = [0, -Infinity, 0];
let divert: ((press: PointerEvent) => boolean) | undefined;
/** Whether the latest press was diverted. */
let diverted = false;

export function guardTaps() {
  const early = { capture: true, passive: true };
  addEventListener("touchstart", onTouch, early);
  addEventListener("pointerdown", onPress, early);
  addEventListener("scroll", ({ timeStamp }) => (scrolledAt = timeStamp), early);
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("contextmenu", onMenu);
}

/** Until `until`, `take` is asked about each press as it begins. One that it takes is no tap. */
export function divertPresses(take: (press: PointerEvent) => boolean, until: AbortSignal) {
  divert = take;
  until.addEventListener("abort", () => (divert = undefined));
}

const countsAnyPress = () => players().some((child) => child.any_press);

function onPress(event: PointerEvent) {
  pressedAt = event.timeStamp;
  diverted = divert?.(event) ?? false;
  if (diverted) event.stopImmediatePropagation();
}

/** A long press would bring up the browser's menu, which ends the touch. */
function onMenu(event: MouseEvent) {
  const isOnButton = event.target instanceof Element && event.target.closest("button");
  if (diverted || (isOnButton && countsAnyPress())) event.preventDefault();
}

/** For how many more milliseconds a tap on `control` may be taken for half of a double tap. */
export function guardedFor(control: Element) {
  const left = last ? last.until - performance.now() : 0;
  if (!last || left <= 0) return 0;
  if (!last.at) return left;
  const [{ x, y }, box] = [last.at, control.getBoundingClientRect()];
  const dx = Math.max(box.left - x, 0, x - box.right);
  const dy = Math.max(box.top - y, 0, y - box.bottom);
  return Math.hypot(dx, dy) <= DOUBLE.px && !isNeighbour(last, control) ? left : 0;
}

/**
 * Follows each new finger, and makes the click that a browser leaves out. These are touch events,
 * because pointer events stop as soon as the browser suspects a scroll.
 */
function onTouch(start: TouchEvent) {
  if (diverted) return;
  for (const { identifier, target, clientX, clientY } of start.changedTouches) {
    if (!(target instanceof Element) || target.closest(FIELDS)) continue;
    if (start.timeStamp - scrolledAt < SCROLL_MS && start.timeStamp >= scrolledAt) continue;
    const [done, control] = [new AbortController(), target.closest(CONTROLS)];
    let slid = 0;
    const follow = (event: Event) => {
      const { changedTouches, touches, timeStamp, type } = event as TouchEvent;
      const touch = [...changedTouches].find((it) => it.identifier === identifier);
      if (!touch) return;
      slid = Math.max(slid, Math.hypot(touch.clientX - clientX, touch.clientY - clientY));
      if (type === "touchmove") return;
      done.abort();
      const held = timeStamp - start.timeStamp;
      // A hand that was down while another finger came and went has been resting.
      const rested =
        (held > REST_MS && !countsAnyPress()) || (lastLift > start.timeStamp && held > TIDY.ms);
      const alone = start.touches.length === 1 && !touches.length && lastLift < start.timeStamp;
      lastLift = timeStamp;
      if (type === "touchcancel" || slid > SLIDE_PX) return;
      if (alone && slid <= TIDY.px && held <= TIDY.ms) return;
      if (event.cancelable) event.preventDefault();
      const tapped = control ?? target;
      if (rested || !tapped.isConnected || tapped.matches(":disabled")) return;
      if (!accept(tapped, { x: clientX, y: clientY }, start.timeStamp, timeStamp)) return;
      // As a real click would, so that a name being typed is taken as finished.
      if (document.activeElement?.matches(FIELDS) && document.activeElement instanceof HTMLElement)
        document.activeElement.blur();
      const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
      tapped.dispatchEvent(new MouseEvent("click", click));
    };
    // On the target itself, which goes on hearing its finger even if it leaves the page.
    for (const type of ["touchmove", "touchend", "touchcancel"])
      target.addEventListener(type, follow, { signal: done.signal, passive: type === "touchmove" });
  }
}

function onClick(event: MouseEvent) {
  const { target, timeStamp, detail } = event;
  if (!event.isTrusted || !(target instanceof Element)) return;
  const at = detail ? { x: event.clientX, y: event.clientY } : null;
  // A label passes its click on to a field; and fields have their own double taps.
  const counts = () =>
    target.closest(FIELDS) || accept(target, at, at ? pressedAt : timeStamp, timeStamp);
  if (!(at && diverted) && counts()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whether a tap counts. The times are the finger's own, not when a busy tablet got round to them. */
function accept(target: Element, at: Tap["at"], down: number, up: number) {
  const control = target.closest(CONTROLS);
  // A toy may be tapped as fast as she likes, but a move that appears under her finger waits.
  if (last && down < last.until && !isToy(target)) {
    const near = at && last.at && Math.hypot(at.x - last.at.x, at.y - last.at.y) <= DOUBLE.px;
    if (near ? !control || !isNeighbour(last, control) : !at && !last.at) return false;
  }
  // Tapping such a control twice is meant, as with the arrows that step through a record.
  if (control?.hasAttribute("data-repeats")) return true;
  const dialog = topDialog();
  const ready = [...topLayer().querySelectorAll(`:is(${CONTROLS}):not(:disabled)`)];
  const controls = new Map(ready.map((it) => [identity(it), it.getBoundingClientRect()]));
  last = { until: up + (at ? DOUBLE.ms : DOUBLE_KEY_MS), at, control, dialog, controls };
  return true;
}

/**
 * Whether `control` is another picture beside the one just tapped: it was there already, and it
 * does not undo that tap. Controls that undo each other share a `data-one-of`.
 */
function isNeighbour({ control: first, dialog, controls }: Tap, control: Element) {
  if (!first || identity(first) === identity(control) || dialog !== topDialog()) return false;
  const [was, is] = [controls.get(identity(control)), control.getBoundingClientRect()];
  const stayed = was && Math.hypot(was.x - is.x, was.y - is.y) < DOUBLE.px / 2;
  const group = control.getAttribute("data-one-of");
  const undoes = group && group === first.getAttribute("data-one-of");
  return Boolean(stayed) && !undoes && !control.matches(WAYS_BACK);
}

/** A control that is drawn again is still the same control. */
const identity = (control: Element) => control.getAttribute("data-key") ?? control;

function onKey(event: KeyboardEvent) {
  // A held key would otherwise play on, as the focus follows the glow.
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (event.repeat && (event.key === "Enter" || (event.key === " " && isOnButton)))
    event.preventDefault();
  if (event.key !== "Tab" || !last) return;
  // Having moved to another control on purpose, the next press is no double.
  last = undefined;
  dispatchEvent(new Event("tapsfree"));
}
