// The switch itself: Space, Enter or a touch anywhere takes the highlighted control.
// It also starts the scan again whenever the controls change, or the mouse has something new to say.

import { divertPresses, FIELDS } from "../lib/taps.ts";
import { wakeVoice } from "../speech/voice.ts";
import { isDirect, isSame, type Offer, readOffer } from "./offer.ts";
import { highlighted, isNaming, isScanning, startScan, stopScan } from "./scan.ts";

/** Nothing is highlighted for this long after a press, so an unsteady hand presses once. */
const REST_MS = 700;
/** After Tab, the keyboard is a grown-up's for this long. */
const TABBED_MS = 10_000;
const WATCHED = {
  childList: true,
  subtree: true,
  attributeFilter: [
    "data-next",
    "data-choice",
    "data-reading",
    "aria-pressed",
    "disabled",
    "inert",
    "open",
  ],
};

/** Scans with `ms` to a step, until the function that it returns is called. */
export function listenToSwitch(ms: number) {
  const over = new AbortController();
  const early = { capture: true, signal: over.signal };
  let offer: Offer | null = null;
  let resting: number | undefined;
  let taken: HTMLElement | undefined;
  let isTabbing = false;

  const restart = () => {
    if (offer && !resting && !document.hidden) startScan(offer, ms, taken);
    else stopScan();
  };
  const refresh = () => {
    const now = readOffer();
    if (isSame(now, offer)) return;
    offer = now;
    isScanning.value = !!offer;
    restart();
  };
  const rest = (ms: number) => {
    stopScan();
    clearTimeout(resting);
    resting = window.setTimeout(() => {
      resting = undefined;
      isTabbing = false;
      restart();
    }, ms);
  };
  const take = () => {
    const control = highlighted.peek();
    if (!control) return;
    rest(REST_MS);
    taken = control;
    control.click();
  };
  const isHers = ({ target }: Event) =>
    !!offer && target instanceof Element && !isDirect(offer, target);

  const onPress = (event: PointerEvent) => {
    if (offer?.isShared || !isHers(event)) return false;
    take();
    return true;
  };
  // Where a grown-up may be scrolling, only a whole tap counts.
  const onClick = (event: MouseEvent) => {
    if (!offer?.isShared || !isHers(event) || !highlighted.peek()) return;
    event.stopImmediatePropagation();
    take();
  };
  const onKey = (event: KeyboardEvent) => {
    const { key, target, type, repeat, isTrusted } = event;
    if (key === "Tab" && isTrusted) {
      isTabbing = true;
      rest(TABBED_MS);
    }
    if (!offer || isTabbing || (key !== " " && key !== "Enter")) return;
    if (target instanceof Element && target.matches(FIELDS)) return;
    event.preventDefault();
    if (type === "keydown" && !repeat) take();
  };

  const observer = new MutationObserver(refresh);
  observer.observe(document.body, WATCHED);
  divertPresses(onPress, over.signal);
  addEventListener("click", onClick, early);
  addEventListener("keydown", onKey, early);
  addEventListener("keyup", onKey, early);
  // iOS allows sound only once the finger has lifted.
  addEventListener("touchend", wakeVoice, early);
  addEventListener("resize", refresh, early);
  addEventListener("visibilitychange", restart, early);
  addEventListener("speak", () => isNaming() || restart(), early);
  refresh();
  return () => {
    over.abort();
    observer.disconnect();
    clearTimeout(resting);
    stopScan();
    isScanning.value = false;
  };
}
