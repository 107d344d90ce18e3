// A mystery's cover in a list, where a child who cannot read must tell it from the others.

import type { CaseCard } from "../host/types.ts";
import { itemOf } from "../pictures/looks.ts";
import { Cover, Drawing } from "../pictures/picture.tsx";
import { Badge, SHAPE_COUNT } from "../pictures/plain.tsx";

/** The cover is 400 by 300, and a list may trim its edges. */
const FACES = { across: 360, widest: 92, bottom: 282 };

/** A home-made mystery that shares its cover with another of `cards` gets its suspects and a badge. */
export function CaseCover({ card, cards }: { card: CaseCard; cards: CaseCard[] }) {
  const alike = cards.filter((other) => coverName(other) === coverName(card));
  return (
    <Cover name={card.display.cover}>
      {!card.built_in && alike.length > 1 && (
        <>
          <Suspects card={card} />
          <g class="own-badge" transform="translate(28 24) scale(1.05)">
            <Badge number={badgeNumber(card, alike)} />
          </g>
        </>
      )}
    </Cover>
  );
}

const coverName = ({ display }: CaseCard) => display.cover ?? "cover-plain";

/** From its ref, so that it stays the same as others come and go. */
function badgeNumber(card: CaseCard, alike: CaseCard[]) {
  const refs = alike.flatMap(({ ref, built_in }) => (built_in ? [] : ref)).sort();
  const numbers: number[] = [];
  for (const ref of refs) {
    let number = [...ref].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % SHAPE_COUNT;
    while (numbers.includes(number)) number++;
    numbers.push(number);
  }
  return numbers[refs.indexOf(card.ref)];
}

function Suspects({ card: { display, characters } }: { card: CaseCard }) {
  const size = Math.min(FACES.widest, FACES.across / characters.length);
  const left = 200 - (size * characters.length) / 2;
  const width = characters.length * 100 + 20;
  return (
    <g transform={`translate(${left} ${FACES.bottom - size}) scale(${size / 100})`}>
      <rect class="inked" x={-10} y={-10} width={width} height={120} rx={40} fill="#fff6e3" />
      {characters.map((id, index) => (
        <g transform={`translate(${index * 100})`}>
          <Drawing name={itemOf(display, "characters", id, index).picture} />
        </g>
      ))}
    </g>
  );
}
