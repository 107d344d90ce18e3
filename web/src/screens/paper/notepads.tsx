// Notepads, six to a leaf: one each for a full table.

import { say } from "../../lib/text.ts";
import { type Looks, ROWS } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import { At, HEIGHT, Leaf, Named, Shapes, WIDTH } from "./leaf.tsx";

const [ACROSS, DOWN] = [2, 3];
const [WIDE, HIGH] = [WIDTH / ACROSS, HEIGHT / DOWN];

export const NotepadsLeaf = ({ looks }: { looks: Looks }) => (
  <Leaf kind="notepads" title={say("paper.notepads")}>
    <Shapes>
      <path class="cut" d={`M${WIDE} 0V${HEIGHT}M0 ${HIGH}H${WIDTH}M0 ${2 * HIGH}H${WIDTH}`} />
    </Shapes>
    {Array.from({ length: ACROSS * DOWN }, (_, n) => (
      <At box={[(n % ACROSS) * WIDE, Math.floor(n / ACROSS) * HIGH, WIDE, HIGH]}>
        <Pad looks={looks} />
      </At>
    ))}
  </Leaf>
);

const Pad = ({ looks }: { looks: Looks }) => (
  <div
    class="paper-pad"
    style={{ "--across": Math.max(...ROWS.map((row) => looks.rows[row].length)) }}
  >
    <div class="pad-head">
      <Picture name="icon-magnifier" />
      <p class="fit">{looks.question.text}</p>
    </div>
    <div class="pad-rows">
      {ROWS.map((row) => (
        <div class="pad-row">
          {looks.rows[row].map((item) => (
            <Named item={item} />
          ))}
        </div>
      ))}
    </div>
  </div>
);
