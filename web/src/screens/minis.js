// Mini mysteries: a line-up, a few clues, and one answer to tap. Python makes each, and says why.

/** @import { Line } from "../types.js" */
import { api } from "../lib/api.js";
import { children, updateChild, whoPlays } from "../lib/children.js";
import { h, redraw } from "../lib/dom.js";
import { settings } from "../lib/saved.ts";
import { inTurn, nounOfDrawing, say, utter } from "../lib/text.ts";
import { currentPath, go } from "../navigation.ts";
import { glow } from "../next.js";
import { button, choices, control } from "../parts/buttons.old.js";
import { homeButton, setScreen } from "../parts/frame.old.js";
import { Guide } from "../parts/guide.old.js";
import { crayon } from "../parts/notepad.old.js";
import { report } from "../parts/notice.old.js";
import { stickerButton } from "../parts/stickers.js";
import { loadArt, picture } from "../pictures/art.js";
import { play } from "../speech/sound.ts";

/** @typedef {{kind: "not" | "with" | "without", about: string}} Clue */
/** @typedef {{picture: string, wears: string[], against: number | null}} Suspect */
/** @typedef {{level: number, about: string, suspects: Suspect[], clues: Clue[]}} Mini */

const LEVELS = [1, 2, 3, 4];

/**
 * With a level for its name it is a whole class's: large, in nobody's record, and with no answer
 * given away while they talk.
 * @param {import("../router.tsx").Visit} visit
 */
export async function show({ root, name, signal }) {
  const id = name ? null : whoPlays();
  const asker = id ? children()[id] : { mini_level: Number(name) };
  /** @type {[Mini, void]} */
  const [mini] = await Promise.all([api("POST", "/mini", asker), loadArt(["minis"])]);
  if (signal.aborted) return;
  root.classList.toggle("projector", !id);
  setScreen(root, "minis", say("mini.title"));
  const { level, about, suspects, clues } = mini;
  const [guide, clueRow, lineUp, buttons] = [
    new Guide(),
    h("div.mini-clues"),
    h("div.mini-suspects"),
    h("div.buttons"),
  ];
  const answer = suspects.findIndex(({ against }) => against === null);
  /** @type {number[]} The suspects that she has tried, in order. */
  const tried = [];
  /** @type {string[] | null} Null until her record has this one. */
  let stickers = null;
  let [told, timer] = [false, 0];

  const tellLater = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      told = true;
      if (!signal.aborted) draw();
    }, settings().think);
  };
  /** @param {number} number */
  const onTap = async (number) => {
    if (tried.includes(answer)) return;
    const unaided = !told;
    tried.push(number);
    told ||= number !== answer;
    if (number === answer) play("win");
    draw();
    if (number !== answer) return;
    const tries = [{ kind: `mini-${level}`, unaided }];
    const progress = id ? await updateChild(id, { tries }).catch(report) : null;
    stickers = progress?.new_stickers ?? [];
    if (!signal.aborted) draw();
  };
  const draw = () => {
    const [last, solved] = [tried.at(-1), tried.includes(answer)];
    const against = last === undefined ? null : suspects[last].against;
    guide.tell(
      solved
        ? rightLine(mini, answer)
        : against === null
          ? askLine(mini)
          : missLine(clues[against]),
      { nudge: !solved && !!id },
    );
    redraw(clueRow, against, () =>
      clues.map((clue, number) => clueCard(clue, number, number === against)),
    );
    for (const [number, element] of [...lineUp.children].entries()) {
      const mark =
        number === answer ? solved && "circle" : (solved || tried.includes(number)) && "cross";
      if (element.lastElementChild)
        redraw(element.lastElementChild, mark, () => mark && crayon(mark, true));
    }
    redraw(buttons, stickers, () => [
      homeButton(() => go(id ? "/" : "/class")),
      !id && levelChoices(level),
      !!id &&
        !!stickers?.length &&
        stickerButton("stickers", stickers, children()[id].face, () => go("/casebook")),
      stickers &&
        button({
          key: "another",
          label: say("mini.next"),
          icon: "icon-puzzle",
          kind: "big.go",
          onTap: () => go(currentPath(), { replace: true }),
        }),
    ]);
    glow(solved ? ["another"] : told && id ? [`suspect ${answer}`] : []);
  };

  lineUp.append(
    ...suspects.map((suspect, number) =>
      control(
        "mini-suspect",
        { key: `suspect ${number}`, "aria-label": describe(suspect), "data-one-of": "suspect" },
        () => onTap(number),
        picture(suspect.picture),
        suspect.wears.map((it) => picture(`wear-${it}`, "worn")),
        h("span.mark"),
      ),
    ),
  );
  root.append(
    h("h1.unseen", null, say("mini.title")),
    guide.element,
    h("div.mini-stage", { "data-about": about === "people" ? about : "things" }, clueRow, lineUp),
    buttons,
  );
  addEventListener("pointerdown", tellLater, { signal });
  tellLater();
  draw();
}

/** @param {number} chosen */
function levelChoices(chosen) {
  const options = LEVELS.map((number) => ({
    value: number,
    label: say("class.level", { number }),
    icon: `sticker-mini-${number}`,
  }));
  /** @param {number} level */
  const onChoose = (level) => go(`/minis/${level}`, { replace: true });
  const label = say("class.levels");
  return choices({ key: "level", label, chosen, options, onChoose, kind: "round" });
}

/** A clue in pictures. @param {Clue} clue @param {number} number @param {boolean} broken By her last try. */
function clueCard(clue, number, broken) {
  const { kind, about } = clue;
  return h(
    `div.mini-clue.${kind}.${broken ? "broken" : ""}`,
    {
      role: "img",
      "aria-label": say(`mini.${clue.kind}`, gapsOf(clue)),
      style: { "--place": number },
    },
    kind !== "not" && picture("somebody"),
    h(
      "span.marked",
      null,
      picture(kind === "not" ? about : `lone-${about}`),
      kind !== "with" && crayon("cross"),
    ),
  );
}

/** @param {Clue} clue */
const gapsOf = ({ kind, about }) =>
  /** @type {import("../language/language.ts").Gaps} */ (
    kind === "not" ? { item: nounOfDrawing(about) } : { worn: say(`mini.wearing-${about}`) }
  );

/** @param {Clue} clue */
const sentence = (clue) => utter(`mini.${clue.kind}`, gapsOf(clue));

/** @param {Suspect} suspect */
function describe({ picture, wears }) {
  const [first, second] = wears.map((it) => say(`mini.wearing-${it}`));
  if (!first) return nounOfDrawing(picture).phrase;
  return say("mini.someone", { things: second ? say("mini.and", { first, second }) : first });
}

/** @param {Mini} mini @returns {Line} */
function askLine({ about, clues }) {
  const told = about === "people" ? clues.map(sentence) : [];
  return { ...inTurn(utter(`mini.ask-${about}`), ...told), pose: "guide-think" };
}

/** @param {Clue} clue @returns {Line} */
const missLine = (clue) => ({
  ...utter(`mini.miss-${clue.kind}`, gapsOf(clue)),
  pose: "guide-think",
});

/** @param {Mini} mini @param {number} answer @returns {Line} */
function rightLine({ about, suspects }, answer) {
  const speech =
    about === "people"
      ? utter("mini.right-person")
      : utter("mini.right-thing", { item: nounOfDrawing(suspects[answer].picture) });
  return { ...speech, pose: "guide-cheer" };
}
