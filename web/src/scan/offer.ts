// Which of the controls on the page one switch offers. Any screen works, with no code of its own.

import { screenRoot, topLayer } from "../lib/controls.ts";
import { FIELDS } from "../lib/taps.ts";

const screens = (names: string) =>
  names
    .split(" ")
    .map((name) => `[data-screen="${name}"]`)
    .join();

/** There is no scanning on these. They are behind the grown-ups' door, or for a whole class. */
const UNSCANNED = `.projector, ${screens(
  "answer boxes class class-setup gallery grown-ups handout hunt join maker maker-start open-record paper puzzles tables",
)}`;
/** A grown-up works here too, so controls take taps as usual. Only the ways on and out are scanned. */
const SHARED = `dialog.settings, .keypad, ${screens("lobby replay")}`;
const WAYS = '[data-next], [data-way-back], [data-key="not-yet"], [data-key="home"]';

const CONTROLS = "button:enabled, a[href]";
/** These are never offered: a grown-up taps them. */
const DOORS = '[data-key="grown-ups"], [data-key="settings"]';
const OTHER_CHILDREN = '[data-one-of="child"][aria-pressed="false"]';
/** These have little to do with the task at hand, so they come last, in this order. */
const ASIDES = ['[data-key="guide"]', ".player", '[data-key="map"]', '[data-key="home"]'];

export interface Offer {
  /** The choices that matter. */
  main: HTMLElement[];
  others: HTMLElement[];
  /** Whether `main` is what glows, and so none of it is a wrong answer. */
  glows: boolean;
  isShared: boolean;
}

/** Null where there is no scanning. */
export function readOffer(): Offer | null {
  if (screenRoot().querySelector(UNSCANNED)) return null;
  const isShared = !!screenRoot().querySelector(SHARED);
  // The mouse is reading out several lines, and must not be interrupted between them.
  if (screenRoot().querySelector("[data-reading]"))
    return { main: [], others: [], glows: false, isShared };
  const all = [...topLayer().querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (it) =>
      it.getClientRects().length &&
      !it.closest("[inert]") &&
      (isShared ? it.matches(WAYS) : !it.matches(DOORS)),
  );
  const having = (selector: string) => all.filter((it) => it.matches(selector));
  const candidates = [
    having("[data-next]"),
    having("[data-choice]"),
    firstOpenRow(all),
    having(".go"),
  ];
  const main = candidates.find((it) => it.length) ?? [];
  const lateness = (control: Element) => ASIDES.findIndex((it) => control.matches(it));
  const others = all.filter((it) => !main.includes(it)).sort((a, b) => lateness(a) - lateness(b));
  return { main, others, glows: main === candidates[0], isShared };
}

/** The first set of alternatives from which none has been picked, such as a row to accuse from. */
function firstOpenRow(all: HTMLElement[]) {
  const rows = [...new Set(all.flatMap(({ dataset }) => dataset.oneOf ?? []))].map((name) =>
    all.filter(({ dataset }) => dataset.oneOf === name),
  );
  return rows.find((row) => row.every((it) => it.getAttribute("aria-pressed") === "false")) ?? [];
}

/** Whether a touch on `target` is someone else's, and so is not her switch. */
export const isDirect = ({ isShared }: Offer, target: Element) =>
  !!target.closest(`${isShared ? "button, a" : DOORS}, ${OTHER_CHILDREN}, ${FIELDS}`);

export function isSame(a: Offer | null, b: Offer | null) {
  if (!a || !b) return a === b;
  const same = (x: Element[], y: Element[]) =>
    x.length === y.length && x.every((it, index) => it === y[index]);
  return (
    same(a.main, b.main) &&
    same(a.others, b.others) &&
    a.glows === b.glows &&
    a.isShared === b.isShared
  );
}
