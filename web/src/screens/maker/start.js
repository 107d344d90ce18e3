// Where a new case starts from: one that is here already, a file, or an unfinished draft.

/** @import { CaseCard, Display } from "../../types.js" */
import { api, Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { drafts, hasDraft } from "../../lib/drafts.js";
import { say, titleOf, utter } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { button, control } from "../../parts/buttons.old.js";
import { caseCover } from "../../parts/case-cover.js";
import { askForCaseLink } from "../../parts/case-link.js";
import { openGrownUpsPanel } from "../../parts/dialog.old.js";
import { fileButton } from "../../parts/file-button.js";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { Guide } from "../../parts/guide.old.js";
import { cover, picture } from "../../pictures/art.js";
import { tidy } from "./ids.js";

/** @param {HTMLElement} root @param {CaseCard[]} cases @param {AbortSignal} signal */
export function showStart(root, cases, signal) {
  setScreen(root, "maker-start", say("page.make-new"));
  const unfinished = Object.entries(drafts.read()).map(([key, { title, display }]) =>
    book(
      key,
      titleOf({ title: tidy(title.name), display }) || say("maker.untitled"),
      display,
      cover(display.cover),
    ),
  );
  /** @param {boolean} own */
  const books = (own) =>
    cases
      .filter(({ ref, mine }) => mine === own && !hasDraft(ref))
      .map((card) => book(card.ref, titleOf(card), card.display, caseCover(card, cases)));
  /** @param {string} name @param {HTMLElement[]} items */
  const shelf = (name, items) =>
    items.length > 0 && [h("h2", null, say(`maker.${name}`)), h("ul.starts", null, items)];
  const guide = new Guide();
  guide.tell(utter("maker.start-from"));
  root.append(
    topBar(say("page.make-new"), () => go("/")),
    h(
      "div.page",
      null,
      shelf("start-unfinished", unfinished),
      guide.element,
      h("ul.starts", null, books(false)),
      h("div.buttons", null, openButtons(signal)),
      shelf("start-own", books(true)),
    ),
  );
}

/** @param {string} key @param {string} title @param {Display} display @param {Element} front */
function book(key, title, display, front) {
  const open = () => go(`/make/${encodeURIComponent(key)}`);
  return h(
    "li",
    { "data-theme": display.theme ?? "plain" },
    control("book", { key: `from ${key}` }, open, front, h("span", null, title)),
  );
}

/** @param {AbortSignal} signal */
function openButtons(signal) {
  /** @param {string} ref */
  const open = (ref) => !signal.aborted && go(`/make/${ref}`);
  /** @param {File} file */
  const onFile = async (file) => {
    try {
      open((await api("POST", "/cases", await api("POST", "/cases/read", file))).ref);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) showProblems(file.name, error);
    }
  };
  const onTap = () => askForCaseLink(open);
  return [
    fileButton("upload", say("maker.upload"), onFile),
    button({ key: "open-link", label: say("device.open-link"), icon: "icon-link", onTap }),
  ];
}

/** @param {string} file @param {Refusal} refusal */
function showProblems(file, { message, problems }) {
  const count = problems.length;
  const mendable = problems.some(({ key }) => key);
  openGrownUpsPanel(say("maker.bad-file")).draw(null, () => [
    h(
      "p.portrait-line",
      null,
      picture("guide-oops"),
      count
        ? say(mendable ? "maker.file-problems" : "maker.file-unusable", { file, count })
        : message,
    ),
    count > 0 &&
      h(
        "ul.file-problems",
        // A long list scrolls, which a keyboard must be able to do too.
        { tabindex: 0 },
        problems.map(({ key, cause, fix }) =>
          h("li", null, key && h("strong", null, key), h("p", null, cause), h("small", null, fix)),
        ),
      ),
  ]);
}
