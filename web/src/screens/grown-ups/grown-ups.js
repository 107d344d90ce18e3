// Behind the grown-ups' door: the children's help, and making, printing, hosting and deleting.

/** @import { CaseCard, Home, TableCard } from "../../types.js" */
import { backend } from "../../host/backend.ts";
import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { say, titleOf } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { button } from "../../parts/buttons.old.js";
import { caseCover } from "../../parts/case-cover.js";
import { confirm } from "../../parts/dialog.old.js";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { openKeepSafe } from "../../parts/keep-safe.js";
import { report } from "../../parts/notice.old.js";
import { letHomeNetworkIn } from "../../parts/owner.ts";
import { settingsButton } from "../../parts/settings.old.js";
import { openShare } from "../../parts/share.tsx";
import { tableButton } from "../../parts/table-card.js";
import { childList } from "./children.js";

/** @param {import("../../router.tsx").Visit} visit */
export async function show({ root, signal }) {
  /** @type {Home} */
  const { cases, tables, owner } = await api("GET", "/home");
  if (signal.aborted) return;
  setScreen(root, "grown-ups", say("grown-ups.title"));
  /** @param {string} title @param {import("../../lib/dom.js").Child[]} children */
  const section = (title, ...children) => h("section", null, h("h2", null, title), children);
  root.append(
    topBar(say("grown-ups.title"), () => go("/"), settingsButton()),
    h(
      "div.page",
      null,
      h("nav.buttons", null, tools(owner)),
      !backend.canInvite && h("p.small-print", null, say("device.needs-server")),
      section(say("grown-ups.children"), childList()),
      section(
        say("grown-ups.mysteries"),
        h(
          "ul.case-list",
          null,
          cases.map((card) => caseRow(card, cases)),
        ),
      ),
      tables.length > 0 &&
        section(say("page.unfinished"), h("ul.unfinished", null, tables.map(unfinished))),
    ),
  );
}

/** @param {CaseCard} card @param {CaseCard[]} cases */
function caseRow(card, cases) {
  const { ref, mine } = card;
  /** @param {string} screen @param {string} icon @param {string} [label] */
  const link = (screen, icon, label = say(`page.${screen}`)) =>
    button({
      key: `${screen} ${ref}`,
      label,
      icon,
      kind: "tile",
      onTap: () => go(`/${screen}/${ref}`),
    });
  return h(
    "li",
    null,
    caseCover(card, cases),
    h("span", null, titleOf(card)),
    h(
      "div.case-links",
      null,
      mine ? link("make", "icon-paint") : link("how", "icon-book"),
      link("paper", "icon-printer"),
      link("answer", "icon-key", say("hunt.answer")),
      link("hunt", "footprint", say("hunt.title")),
    ),
  );
}

/** @param {TableCard} table */
function unfinished(table) {
  const forget = async () => {
    const words = {
      question: say("page.forget-question"),
      yes: say("page.forget"),
      no: say("page.keep"),
    };
    if (!(await confirm({ ...words, icon: "icon-remove" }))) return;
    api("DELETE", `/home/tables/${table.code}`).then(
      () => go("/grown-ups", { replace: true }),
      report,
    );
  };
  return h(
    "li",
    null,
    tableButton(table, "icon-play", say("page.carry-on")),
    button({
      key: `forget ${table.code}`,
      label: say("page.forget"),
      icon: "icon-remove",
      kind: "round",
      onTap: forget,
    }),
  );
}

/** @param {boolean} owner */
function tools(owner) {
  /** @param {string} screen @param {string} icon @param {string} [name] */
  const link = (screen, icon, name = screen) =>
    button({ key: screen, label: say(`page.${name}`), icon, onTap: () => go(`/${screen}`) });
  const tablet = async () => {
    if (await letHomeNetworkIn().catch(report))
      openShare({ title: say("page.tablet"), how: say("page.tablet-how"), path: "/" });
  };
  return [
    owner && button({ key: "lan", label: say("page.tablet"), icon: "icon-tablet", onTap: tablet }),
    backend.canInvite && link("join", "icon-devices"),
    backend.canInvite &&
      button({ key: "class", label: say("class.title"), icon: "team", onTap: () => go("/class") }),
    link("make", "icon-paint", "make-new"),
    link("notepad", "icon-box", "boxed"),
    button({
      key: "replay",
      label: say("replay.title"),
      icon: "icon-tv",
      onTap: () => go("/replay"),
    }),
    button({
      key: "keep-safe",
      label: say("device.keep-safe"),
      icon: "icon-download",
      onTap: openKeepSafe,
    }),
    owner && link("tables", "icon-key"),
  ];
}
