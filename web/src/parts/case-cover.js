// A mystery's cover in a list, where a child who cannot read must tell it from the others.

/** @import { CaseCard } from "../types.js" */
import { s } from "../lib/dom.js";
import { cover, drawing } from "../pictures/art.js";
import { lookOf } from "../pictures/looks.ts";
import { badge, SHAPE_COUNT } from "../pictures/plain.old.js";

/** The cover is 400 by 300, and a list may trim its edges. */
const FACES = { across: 360, widest: 92, bottom: 282 };

/**
 * A home-made mystery that shares its cover also shows its suspects, and a badge of its own.
 * @param {CaseCard} card @param {CaseCard[]} cards All that are in the list.
 */
export function caseCover(card, cards) {
  const drawn = cover(card.display.cover);
  const alike = cards.filter((other) => coverName(other) === coverName(card));
  if (card.built_in || alike.length < 2) return drawn;
  const place = { transform: "translate(28 24) scale(1.05)" };
  drawn.append(faces(card), s("g.own-badge", place, badge(badgeNumber(card, alike))));
  return drawn;
}

/** @param {CaseCard} card */
const coverName = ({ display }) => display.cover ?? "cover-plain";

/** From its ref, so that it stays the same as others come and go. @param {CaseCard} card @param {CaseCard[]} alike */
function badgeNumber(card, alike) {
  const refs = alike.flatMap(({ ref, built_in }) => (built_in ? [] : ref)).sort();
  /** @type {number[]} */
  const numbers = [];
  for (const ref of refs) {
    let number = [...ref].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % SHAPE_COUNT;
    while (numbers.includes(number)) number++;
    numbers.push(number);
  }
  return numbers[refs.indexOf(card.ref)];
}

/** @param {CaseCard} card */
function faces({ display, characters }) {
  const size = Math.min(FACES.widest, FACES.across / characters.length);
  const left = 200 - (size * characters.length) / 2;
  const row = characters.map((id, index) =>
    s(
      "g",
      { transform: `translate(${index * 100})` },
      drawing(lookOf(display, "characters", id, index).picture),
    ),
  );
  const ground = { x: -10, y: -10, width: characters.length * 100 + 20, height: 120, rx: 40 };
  return s(
    "g",
    { transform: `translate(${left} ${FACES.bottom - size}) scale(${size / 100})` },
    s("rect.inked", { ...ground, fill: "#fff6e3" }),
    row,
  );
}
