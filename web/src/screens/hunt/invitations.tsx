// An invitation for each child, to fill in by hand.

import { say } from "../../lib/text.ts";
import type { Looks } from "../../pictures/looks.ts";
import { Cover } from "../../pictures/picture.tsx";
import { drawings } from "../../pictures/sheets.ts";
import { At, rect, Stamp, Words } from "../paper/leaf.tsx";
import { BRIGHTS, Bunting, type CutOut, FootBand, HALF, leavesOf } from "./cut-outs.tsx";
import { PRESENT } from "./places.ts";

const BLANKS = ["for", "when", "where", "from"];

export function invitationLeaves(looks: Looks, children: number) {
  const all = Array.from({ length: children }, () => invitation(looks));
  return leavesOf("invitation", say("hunt.invitations"), HALF, all);
}

/** Our covers show our own suspects, who are not this mystery's. */
function starsTheFamily({ display, rows }: Looks) {
  const ours = drawings("people", "pets");
  const ourCover = !display.cover || drawings("covers").includes(display.cover);
  return ourCover && rows.characters.some(({ picture }) => !ours.includes(picture));
}

/** Two to a row, in the place of the cover and the row under it. */
function FamilyPortrait({ faces }: { faces: string[] }) {
  const rows = Math.ceil(faces.length / 2);
  const step = Math.min(38, 81 / rows);
  return (
    <>
      <rect class="edge" {...rect(10, 22, 80, 86)} rx={4} fill={BRIGHTS[3]} />
      {faces.map((face, n) => {
        const inRow = Math.min(2, faces.length - (n - (n % 2)));
        return (
          <Stamp
            name={face}
            x={51 + ((n % 2) - inRow / 2) * step}
            y={66 + (Math.floor(n / 2) - rows / 2) * step}
            size={step - 2}
          />
        );
      })}
    </>
  );
}

function RowOfFaces({ faces }: { faces: string[] }) {
  const size = Math.min(24, 82 / faces.length);
  const left = 50 - (size * faces.length) / 2;
  return faces.map((face, n) => (
    <Stamp name={face} x={left + n * size} y={97 - size / 2} size={size} />
  ));
}

function invitation(looks: Looks): CutOut {
  const faces = looks.rows.characters.map((item) => item.picture);
  const portrait = starsTheFamily(looks);
  const line = (n: number) => 79 + 9.5 * n;
  return {
    drawn: (
      <>
        <FootBand size={HALF} y={69} fill={BRIGHTS[1]} />
        <Bunting size={HALF} flags={17} />
        {portrait ? <FamilyPortrait faces={faces} /> : <RowOfFaces faces={faces} />}
        {BLANKS.map((_, n) => (
          <path class="cut" d={`M115 ${line(n)}H177`} />
        ))}
        <Stamp name="guide" x={97} y={50} size={18} />
        <Stamp name={PRESENT} x={162} y={53} size={15} />
      </>
    ),
    written: (
      <>
        {!portrait && (
          <At box={[10, 22, 80, 60]}>
            <div class="framed">
              <Cover name={looks.display.cover} />
            </div>
          </At>
        )}
        <Words box={[95, 19, 84, 12]} class="shout loud" text={say("hunt.calling")} />
        <Words box={[95, 32, 84, 17]} class="shout" text={looks.title} />
        <Words box={[116, 51, 45, 16]} class="direction" text={say("hunt.come")} />
        {BLANKS.map((key, n) => (
          <Words box={[97, line(n) - 6, 17, 8]} class="blank-for" text={say(`hunt.${key}`)} />
        ))}
      </>
    ),
  };
}
