// The first step: the title, the sentences, the cover and the wallpaper.

/** @import { Bench } from "./bench.js" */
import { find, h } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { button, control } from "../../parts/buttons.old.js";
import { cover, drawings } from "../../pictures/art.js";
import { card, live, pictureButton, textField } from "./fields.js";
import { pickPicture } from "./picker.js";
import { sampleAnswer } from "./preview.js";

/** A gap is shown as one sign, which cannot be misspelt and goes with one press of a key. */
const SIGNS = { "{who}": "👤", "{white}": "⚪", "{yellow}": "🟡" };
const THEMES = ["plain", "party", "playroom", "garden"];
const LONGEST_TITLE = 80;

/** @param {Bench} bench */
export function storyStep(bench) {
  const { title, display } = bench.draft;
  return [
    card(
      "mystery",
      textField(bench, {
        key: "title",
        label: say("maker.title"),
        value: bench.looks.words.text(title.name),
        longest: LONGEST_TITLE,
        set: (draft, name) => Object.assign(draft.title, { name }),
      }),
      textField(bench, {
        key: "question",
        label: say("maker.question"),
        value: shown(bench, display.question),
        sentence: true,
        otherwise: () => bench.looks.question.text,
        set: (draft, question) => Object.assign(draft.display, { question }),
      }),
      answer(bench),
      whoStarts(bench),
    ),
    card("cover", covers(bench)),
    card("theme", themes(bench)),
  ];
}

/** A sentence stays as it came, and so translated and recorded, until it is typed over. @param {Bench} bench */
const shown = (bench, sentence = "") => bench.looks.words.text(sentence).replaceAll("|", "");

/** @param {Bench} bench */
function answer(bench) {
  const signs = Object.entries(SIGNS);
  const { display } = bench.draft;
  /** @param {"white" | "yellow"} colour */
  const kind = (colour) => bench.looks.kind(colour).name || say(`word.${colour}`);
  const names = [say("maker.gap-who"), kind("white"), kind("yellow")];
  /** @param {string} sign */
  const insert = (sign) => {
    const box = /** @type {HTMLTextAreaElement} */ (find("answer"));
    box.setRangeText(sign, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
    box.focus();
  };
  return h(
    "div.answer-field",
    null,
    textField(bench, {
      key: "answer",
      label: say("maker.answer"),
      value: signs.reduce(
        (text, [gap, sign]) => text.replaceAll(gap, sign),
        shown(bench, display.answer),
      ),
      sentence: true,
      set: (draft, typed) => {
        const toGap = (/** @type {string} */ text, /** @type {string[]} */ [gap, sign]) =>
          text.replace(new RegExp(`${sign}\ufe0f?`, "gu"), gap);
        draft.display.answer = signs.reduce(toGap, typed);
      },
    }),
    h(
      "div.buttons",
      { role: "group", "aria-label": say("maker.gaps") },
      h("small", null, say("maker.gaps")),
      signs.map(([gap, icon], part) =>
        button({ key: `gap ${gap}`, label: names[part], icon, onTap: () => insert(icon) }),
      ),
    ),
    live(
      bench,
      h("p.example"),
      () => sampleAnswer(bench.looks),
      (sentence) => say("maker.example", { sentence }),
    ),
  );
}

/** @param {Bench} bench */
function whoStarts(bench) {
  const { who_starts = "", who_starts_picture: name = "die:5" } = bench.draft.display;
  const label = say("maker.who-starts-picture");
  const pick = () =>
    pickPicture({ title: label, chosen: name }, (who_starts_picture) =>
      bench.edit((draft) => Object.assign(draft.display, { who_starts_picture })),
    );
  return h(
    "div.with-picture",
    null,
    pictureButton(bench, "picture who-starts", () => ({ label, name }), pick),
    textField(bench, {
      key: "who-starts",
      label: say("maker.who-starts"),
      value: shown(bench, who_starts),
      otherwise: () => say("page.who-starts"),
      set: (draft, who_starts) => Object.assign(draft.display, { who_starts }),
    }),
  );
}

/** @param {Bench} bench */
function covers(bench) {
  const { cover: chosen = "cover-plain" } = bench.draft.display;
  const own = !drawings("covers").includes(chosen);
  /** @param {string} cover */
  const choose = (cover) => bench.edit((draft) => Object.assign(draft.display, { cover }));
  return h(
    "div.samples",
    null,
    drawings("covers").map((name) =>
      sample(name, name === chosen, () => choose(name), cover(name)),
    ),
    sample(
      "cover-own",
      own,
      () => pickPicture({ title: say("maker.cover"), chosen }, choose),
      cover(own ? chosen : "icon-paint"),
    ),
  );
}

/** @param {Bench} bench */
function themes(bench) {
  const { theme: chosen = "plain" } = bench.draft.display;
  return h(
    "div.samples",
    null,
    THEMES.map((theme) =>
      sample(
        `theme-${theme}`,
        theme === chosen,
        () => bench.edit((draft) => Object.assign(draft.display, { theme })),
        h("span.wallpaper", { "data-theme": theme }),
      ),
    ),
  );
}

/** @param {string} key @param {boolean} chosen @param {() => unknown} onTap @param {Element} shown */
function sample(key, chosen, onTap, shown) {
  const props = { key, "aria-pressed": chosen };
  return control("button.sample", props, onTap, shown, h("span", null, say(`maker.${key}`)));
}
