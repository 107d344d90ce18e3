// A double tap acts once, even when the first tap puts another button under the finger.

const GUARD_MS = 350;
const FINGER_PX = 24;

/** @type {{time: number, x: number, y: number, byKey: boolean} | undefined} */
let last;

export function guardTaps() {
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

/**
 * For how many more milliseconds a tap on `element` may be taken for half of a double tap.
 * @param {Element} element
 */
export function guardedFor(element) {
  if (!last || !remaining()) return 0;
  const box = element.getBoundingClientRect();
  const dx = Math.max(box.left - last.x, last.x - box.right);
  const dy = Math.max(box.top - last.y, last.y - box.bottom);
  return last.byKey || Math.max(dx, dy) <= FINGER_PX ? remaining() : 0;
}

const remaining = (now = performance.now()) => (last ? Math.max(0, last.time + GUARD_MS - now) : 0);

/** @param {MouseEvent} event */
function onClick(event) {
  const target = event.target instanceof Element ? event.target : null;
  // A label or a button passes its click on to a field; and fields have their own double taps.
  if (!event.isTrusted || target?.closest("input, label, select, textarea")) return;
  // When the finger came down, not when a busy tablet got round to it.
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, byKey: !event.detail };
  if (last && remaining(tap.time) && Math.hypot(tap.x - last.x, tap.y - last.y) <= FINGER_PX) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else last = tap;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // A held key would otherwise play on, as the focus follows the glow.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  // Having moved to another control on purpose, the next press is no double.
  if (event.key === "Tab") last = undefined;
}
