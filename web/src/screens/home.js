// The first page: who is playing, a cover for each case, and this browser's unfinished games.

/** @import { CaseCard, Home, TableCard } from "../types.js" */
import { backend } from "../host/backend.ts";
import { api } from "../lib/api.js";
import { chosenChild } from "../lib/children.old.js";
import { h, redraw } from "../lib/dom.js";
import { drafts, hasDraft } from "../lib/drafts.js";
import { say, titleOf, utter } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { glow } from "../next.js";
import { button, control } from "../parts/buttons.old.js";
import { caseCover } from "../parts/case-cover.js";
import { childChoices } from "../parts/children.old.js";
import { openPanel } from "../parts/dialog.old.js";
import { doorButton } from "../parts/door.old.js";
import { setScreen } from "../parts/frame.old.js";
import { Guide } from "../parts/guide.old.js";
import { playCase } from "../parts/play-case.js";
import { settingsButton } from "../parts/settings.old.js";
import { tableButton } from "../parts/table-card.js";
import { backToClass } from "./home-in-class.js";

const RECENT_SECONDS = 3600;

/** A child who has strayed from her game should be led back to it. @param {TableCard} table */
const justLeft = ({ stage, updated }) =>
  stage === "game" && Date.now() / 1000 - updated < RECENT_SECONDS;

/** @param {import("../router.tsx").Visit} visit */
export async function show({ root, signal }) {
  /** @type {Home} */
  const { cases: offered, tables, finished, in_class, teaching } = await api("GET", "/home");
  if (signal.aborted) return;
  setScreen(root, "home", say("page.title"));
  if (in_class) return backToClass(root, in_class, signal);
  // The family's own come first, and of those the latest.
  const cases = [
    ...offered.filter(({ mine }) => mine).reverse(),
    ...offered.filter(({ mine }) => !mine),
  ];
  const [guide, faces] = [new Guide(), h("div.children")];
  const drawFaces = () =>
    redraw(faces, chosenChild(), () => chosenChild() && childChoices(drawFaces));
  // The glow leads to a game against the computer, which a bedtime case is not.
  const glowing = cases.filter(
    ({ built_in, mine, display }) => (built_in || mine) && !display.bedtime,
  );
  const next = () =>
    glow([
      ...tables
        .filter(justLeft)
        .slice(0, 1)
        .map(({ code }) => `table ${code}`),
      ...glowing.map(({ ref }) => `case ${ref}`),
    ]);
  /** @type {typeof playCase} */
  const start = async (ref, how) => {
    // A new table would have another answer than the one that a grown-up chose.
    const prepared = tables.find(({ prepared_for }) => prepared_for === ref);
    if (prepared && !how.quick) return go(`/t/${prepared.code}`);
    await playCase(ref, how);
    if (!signal.aborted) next();
  };
  /** @param {string} screen @param {string} label @param {string} icon */
  const link = (screen, label, icon) =>
    button({ key: screen, label, icon, onTap: () => go(`/${screen}`) });
  root.append(
    h("header.welcome", null, h("h1", null, say("page.title")), guide.element, settingsButton()),
    h(
      "div.page",
      null,
      teaching &&
        h(
          "div.buttons",
          null,
          button({
            key: "your-class",
            label: say("page.your-class"),
            icon: "team",
            kind: "big.go",
            onTap: () => go("/class"),
          }),
        ),
      faces,
      tables.length > 0 &&
        h(
          "ul.unfinished",
          { "aria-label": say("page.unfinished") },
          tables.map((table) =>
            h("li", null, tableButton(table, "icon-play", say("page.carry-on"))),
          ),
        ),
      h(
        "ul.cases",
        null,
        cases.map((card) => caseCard(card, cases, start)),
      ),
      h(
        "nav.buttons",
        null,
        link("minis", say("mini.title"), "icon-puzzle"),
        link("casebook", say("casebook.title"), "icon-casebook"),
        finished.length > 0 && pastGames(finished),
        doorButton(),
      ),
      Object.keys(drafts.read()).length > 0 && h("p.small-print", null, say("maker.work-waits")),
      h("p.small-print", null, say("page.small-print")),
    ),
  );
  drawFaces();
  guide.tell(utter("guide.welcome"), { nudge: true });
  next();
  backend.onFirstPage();
}

/** @param {CaseCard} card @param {CaseCard[]} cards @param {typeof playCase} start */
function caseCard(card, cards, start) {
  const [{ ref, display }, title] = [card, titleOf(card)];
  return h(
    "li.case",
    { "data-theme": display.theme ?? "plain" },
    control(
      "book",
      { key: `case ${ref}` },
      () => start(ref, { alone: true }),
      caseCover(card, cards),
      h("span", null, title),
      hasDraft(ref) && h("small.older-version", null, say("maker.older-version")),
    ),
    h(
      "div.buttons",
      { role: "group", "aria-label": title },
      !display.bedtime &&
        button({
          key: `quick ${ref}`,
          label: say("page.quick"),
          icon: "icon-rocket",
          kind: "round",
          onTap: () => start(ref, { alone: true, quick: true }),
        }),
      button({
        key: `together ${ref}`,
        label: say("page.play-together"),
        icon: "team",
        onTap: () => start(ref, { alone: false }),
      }),
    ),
  );
}

/** A button that lists the tables whose result can be opened again. @param {TableCard[]} tables */
function pastGames(tables) {
  const list = () =>
    h(
      "ul.unfinished",
      null,
      tables.map((table) => h("li", null, tableButton(table, "icon-trophy"))),
    );
  const onTap = () => openPanel(say("page.past")).draw(null, list);
  return button({ key: "past", label: say("page.past"), icon: "icon-chart", onTap });
}
