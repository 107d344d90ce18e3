// The grown-ups' door: it opens for someone who can read three numbers, which are never spoken.

import { h } from "../lib/dom.js";
import { say, utter } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { picture } from "../pictures/art.js";
import { button, control } from "./buttons.old.js";
import { openPanel, sayWayBack } from "./dialog.old.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LENGTH = 3;
/** A grown-up who goes to and fro is asked once. */
const STAYS_OPEN_MS = 2 * 60 * 1000;
let openedAt = -Infinity;

export function doorButton() {
  const label = say("grown-ups.title");
  return button({ key: "grown-ups", label, icon: "icon-grown-ups", onTap: knock });
}

function knock() {
  if (performance.now() - openedAt < STAYS_OPEN_MS) return go("/grown-ups");
  const left = [...DIGITS];
  const wanted = Array.from(
    { length: LENGTH },
    () => left.splice(Math.random() * left.length, 1)[0],
  );
  /** @type {number[]} */
  const typed = [];
  const panel = openPanel(say("grown-ups.title"));
  /** @param {number} digit */
  const onTap = (digit) => {
    typed.push(digit);
    if (typed.length < LENGTH) return void draw();
    // Only the whole is judged, and a miss closes it, so trying every button gets nowhere.
    panel.close();
    if (`${typed}` !== `${wanted}`) return;
    openedAt = performance.now();
    go("/grown-ups");
  };
  /** @type {() => void} */
  const draw = () =>
    panel.draw(typed, () => [
      h(
        "p.portrait-line",
        null,
        picture("icon-grown-ups"),
        h(
          "span",
          null,
          say("grown-ups.knock"),
          h("strong.password", null, wanted.map((it) => say(`word.${it}`)).join(", ")),
        ),
      ),
      h(
        "div.keypad",
        null,
        DIGITS.map((digit) =>
          control(
            "button.round",
            { key: `digit ${digit}`, "aria-pressed": typed.includes(digit) },
            () => onTap(digit),
            digit,
          ),
        ),
      ),
    ]);
  draw();
  sayWayBack(utter("guide.for-grown-ups"));
}
