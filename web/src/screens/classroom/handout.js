// A one-page lesson on ruling out: the teacher's plan, and puzzles in one case's pictures.

/** @import { Look } from "../../pictures/looks.ts" */
import { h } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { crayon } from "../../parts/notepad.old.js";
import { picture } from "../../pictures/art.js";
import { fetchCase, Looks } from "../../pictures/looks.ts";
import { at, HEIGHT, leaf, TOP, WIDTH } from "../paper/leaf.old.js";
import { Preview, printButton, readyToPrint } from "../paper/preview.old.js";

/** Each part of the lesson, and its minutes. */
const PLAN = { show: 5, together: 5, play: 20, talk: 5 };
const PLAN_HEIGHT = 68;
const PUZZLES_TOP = TOP + PLAN_HEIGHT + 3;

/** @param {import("../../router.tsx").Visit} visit */
export async function showHandout({ root, name, signal }) {
  const [data] = await Promise.all([
    fetchCase(name),
    readyToPrint(root),
    loadStyles(root, "handout"),
  ]);
  if (signal.aborted) return;
  const preview = new Preview(signal);
  root.append(
    topBar(say("class.handout-title"), () => go("/class"), printButton()),
    h("div.page", null, preview.element),
  );
  preview.show([handout(new Looks(data))]);
  setScreen(root, "handout", say("class.handout-title"));
}

/** @param {Looks} looks */
function handout({ rows }) {
  const puzzles = [
    puzzle("example", rows.yellow, [2]),
    puzzle("which", rows.white, [1]),
    puzzle("who", rows.characters, [rows.characters.length - 2]),
    puzzle("sure", rows.yellow, [0, rows.yellow.length - 1]),
  ];
  const high = (HEIGHT - PUZZLES_TOP) / puzzles.length;
  return leaf(
    "lesson",
    say("class.handout-title"),
    say("class.handout-aim"),
    at([0, TOP, WIDTH, PLAN_HEIGHT], plan()),
    puzzles.map((it, number) => at([0, PUZZLES_TOP + number * high, WIDTH, high - 1.5], it)),
  );
}

const plan = () =>
  h(
    "ol.lesson-plan",
    null,
    Object.entries(PLAN).map(([part, count]) =>
      h(
        "li",
        null,
        h("h3", null, say(`class.plan-${part}`), h("span", null, say("class.minutes", { count }))),
        h("p.fit", null, say(`class.plan-${part}-how`)),
      ),
    ),
  );

/**
 * The clues that were found, and beside them the row in which to cross those off.
 * @param {"example" | "which" | "who" | "sure"} kind @param {Look[]} row
 * @param {number[]} left The places that no clue rules out.
 */
function puzzle(kind, row, left) {
  // In another order than the row's, so that a child matches pictures and not places.
  const clues = row.filter((_, place) => !left.includes(place)).reverse();
  /** @param {Look} look @param {"cross" | "circle" | false} mark */
  const thing = (look, mark) =>
    h(
      "span.thing",
      { role: "img", "aria-label": look.name },
      picture(look.picture),
      mark && crayon(mark),
    );
  return h(
    "div.puzzle",
    null,
    h("p.fit", null, say(`class.puzzle-${kind}`)),
    h(
      "div.clues",
      null,
      picture("icon-magnifier", "sign"),
      clues.map((look) => thing(look, false)),
    ),
    picture("icon-pencil", "sign"),
    h(
      "div.row",
      null,
      row.map((look) =>
        thing(look, kind === "example" && (clues.includes(look) ? "cross" : "circle")),
      ),
    ),
  );
}
