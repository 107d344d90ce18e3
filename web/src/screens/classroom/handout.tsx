// A one-page lesson on ruling out: the teacher's plan, two puzzles in one case's pictures, and
// between them new ones from detective school's first two chapters.

import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { Crayon } from "../../parts/notepad.tsx";
import { fetchCase, type Item, Looks } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import { At, HEIGHT, Leaf, TOP, WIDTH } from "../paper/leaf.tsx";
import { Preview, PrintButton, readyToPrint } from "../paper/preview.tsx";
import { type Posed, PuzzleOnPaper, pose } from "../school/on-paper.tsx";
import { loadSchoolArt } from "../school/place.tsx";
import "./handout.css";

/** Each part of the lesson, and its minutes. */
const PLAN = { show: 5, together: 5, play: 20, talk: 5 };
const PLAN_HEIGHT = 68;
const FROM_SCHOOL = [
  { chapter: 1, part: 3 },
  { chapter: 2, part: 3 },
] as const;
const PUZZLES_TOP = TOP + PLAN_HEIGHT + 3;

export async function open(ref: string) {
  const [data, posed] = await Promise.all([
    fetchCase(ref),
    pose([...FROM_SCHOOL]),
    loadSchoolArt(),
    readyToPrint(),
  ]);
  const title = say("class.handout-title");
  return (
    <Screen name="handout" title={title}>
      <TopBar title={title} onHome={() => go("/class")}>
        <PrintButton />
      </TopBar>
      <div class="page">
        <Preview>
          <Handout rows={new Looks(data).rows} posed={posed} />
        </Preview>
      </div>
    </Screen>
  );
}

function Handout({ rows, posed }: Pick<Looks, "rows"> & { posed: Posed[] }) {
  const puzzles = [
    <Puzzle kind="example" row={rows.yellow} left={[2]} />,
    ...posed.map((it) => <PuzzleOnPaper {...it} />),
    <Puzzle kind="sure" row={rows.white} left={[0, rows.white.length - 1]} />,
  ];
  const high = (HEIGHT - PUZZLES_TOP) / puzzles.length;
  return (
    <Leaf kind="lesson" title={say("class.handout-title")} how={say("class.handout-aim")}>
      <At box={[0, TOP, WIDTH, PLAN_HEIGHT]}>
        <Plan />
      </At>
      {puzzles.map((puzzle, number) => (
        <At box={[0, PUZZLES_TOP + number * high, WIDTH, high - 1.5]}>{puzzle}</At>
      ))}
    </Leaf>
  );
}

const Plan = () => (
  <ol class="lesson-plan">
    {Object.entries(PLAN).map(([part, count]) => (
      <li>
        <h3>
          {say(`class.plan-${part}`)}
          <span>{say("class.minutes", { count })}</span>
        </h3>
        <p class="fit">{say(`class.plan-${part}-how`)}</p>
      </li>
    ))}
  </ol>
);

interface PuzzleProps {
  kind: "example" | "sure";
  row: Item[];
  /** The places that no clue rules out. */
  left: number[];
}

/** The clues that were found, and beside them the row in which to cross those off. */
function Puzzle({ kind, row, left }: PuzzleProps) {
  // In another order than the row's, so that a child matches pictures and not places.
  const clues = row.filter((_, place) => !left.includes(place)).reverse();
  const thing = (item: Item, marked: boolean) => (
    <span class="thing" role="img" aria-label={item.name}>
      <Picture name={item.picture} />
      {marked && <Crayon mark={clues.includes(item) ? "cross" : "circle"} />}
    </span>
  );
  return (
    <div class="puzzle">
      <p class="fit">{say(`class.puzzle-${kind}`)}</p>
      <div class="clues">
        <Picture name="icon-magnifier" class="sign" />
        {clues.map((item) => thing(item, false))}
      </div>
      <Picture name="icon-pencil" class="sign" />
      <div class="row">{row.map((item) => thing(item, kind === "example"))}</div>
    </div>
  );
}
