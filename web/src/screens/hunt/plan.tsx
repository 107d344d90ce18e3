// The grown-up's sheet: the answer, what to do, and what goes where.

import { say } from "../../lib/text.ts";
import type { Looks } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import { At, HEIGHT, Leaf, rect, Shapes, Stamp, WIDTH, Words } from "../paper/leaf.tsx";
import type { Card } from "./cards.tsx";
import { BRIGHTS, CardNumber } from "./cut-outs.tsx";
import { PRESENT } from "./places.ts";

const STEPS = ["cut", "hide", "begin", "end"];
/** Each column's heading, left edge and width. */
const COLUMNS = [
  ["goes", 15, 44],
  ["crosses", 61, 81],
  ["leads", 144, 41],
] as const;
const [TABLE, HEAD, TALLEST_ROW] = [91, 8, 18];

export const PlanLeaf = ({
  looks,
  answer,
  cards,
}: {
  looks: Looks;
  answer: string[];
  cards: Card[];
}) => (
  <Leaf kind="plan" title={say("hunt.plan")}>
    <Shapes>
      <Stamp name="icon-grown-ups" x={0} y={0} size={16} />
      <rect class="edge" {...rect(0.5, 20, WIDTH - 1, 23)} rx={5} fill="#fff3cc" />
      {looks.answer(answer).map((item, n) => (
        <Stamp name={item.picture} x={4 + 20 * n} y={22.5} size={18} />
      ))}
    </Shapes>
    <Words box={[19, 0, WIDTH - 19, 9]} class="plan-title" text={say("hunt.plan")} />
    <Words box={[19, 9.5, WIDTH - 19, 8]} class="lead" text={looks.title} />
    <Words box={[67, 22, WIDTH - 71, 19]} class="lead" text={looks.answerSentence(answer)} />
    <At box={[0, 47, WIDTH, 41]}>
      <ol class="fit plan-steps">
        {STEPS.map((key) => (
          <li>
            <strong>{say(`hunt.${key}`)}</strong> {say(`hunt.${key}-how`)}
          </li>
        ))}
      </ol>
    </At>
    <Table cards={cards} />
  </Leaf>
);

/** A row for each card, and one for the present. */
function Table({ cards }: { cards: Card[] }) {
  const handed = { name: say("hunt.handed"), picture: "guide" };
  const rows: { name: string; picture?: string }[][][] = [
    ...cards.map((it) => [[it.foundAt ?? handed], it.crosses, [it.leadsTo]]),
    [[cards[cards.length - 1].leadsTo], [{ name: say("hunt.present") }]],
  ];
  const high = Math.min(TALLEST_ROW, (HEIGHT - TABLE - HEAD - 1) / rows.length);
  const top = (row: number) => TABLE + HEAD + row * high;
  const whole = rect(0.5, TABLE, WIDTH - 1, HEAD + rows.length * high);
  return (
    <>
      <Shapes>
        <rect {...whole} height={HEAD} rx={3} fill={BRIGHTS[3]} opacity={0.6} />
        {rows.map((_, n) => (
          <path class="guideline" d={`M.5 ${top(n)}h${WIDTH - 1}`} />
        ))}
        {cards.map((_, n) => (
          <CardNumber number={n + 1} x={7.5} y={top(n + 0.5)} r={4.2} />
        ))}
        <Stamp name={PRESENT} x={2.5} y={top(cards.length + 0.5) - 5} size={10} />
        <rect class="frame" {...whole} rx={3} />
      </Shapes>
      <Words box={[2.5, TABLE, 12, HEAD]} class="blank-for" text={say("hunt.card")} />
      {COLUMNS.map(([key, x, wide]) => (
        <Words box={[x, TABLE, wide, HEAD]} class="blank-for" text={say(`hunt.${key}`)} />
      ))}
      {rows.map((cells, row) =>
        cells.map((things, column) => {
          const [name, x, wide] = COLUMNS[column];
          return (
            <At box={[x, top(row) + 0.5, wide, high - 1]}>
              <div class="plan-cell" data-column={name}>
                {things.map(({ picture }) => picture && <Picture name={picture} />)}
                <p class="fit">{things.map((it) => it.name).join(", ")}</p>
              </div>
            </At>
          );
        }),
      )}
    </>
  );
}
