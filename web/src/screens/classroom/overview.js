// A lesson under way: the code to scan, every table at a glance, and the pause.
// It may be on the projector, so it shows no clue until she opens a table.

/** @import { Method } from "../../lib/api.js" */
/** @import { ClassNews, Lesson, Overview } from "./types.js" */
import { api, Refusal } from "../../lib/api.js";
import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { button } from "../../parts/buttons.old.js";
import { confirm } from "../../parts/dialog.old.js";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { banner, report } from "../../parts/notice.old.js";
import { settingsButton } from "../../parts/settings.old.js";
import { Looks, named } from "../../pictures/looks.ts";
import { invitation } from "./invitation.js";
import { groupName, handoutButton } from "./setup.js";
import { tablePanel } from "./table-panel.js";
import { tableTiles } from "./table-tiles.js";

const POLL_MS = 2000;

/** @param {import("../../router.tsx").Visit} visit @param {ClassNews} first */
export async function showOverview({ root, signal }, first) {
  /** @type {[Lesson & {ref: string} & Parameters<typeof named>[0], import("../../types.js").Home]} */
  const [lesson, { owner }] = await Promise.all([api("GET", "/class/lesson"), api("GET", "/home")]);
  if (signal.aborted || !first.class) return;
  const [looks, { code }] = [new Looks(named(lesson)), first.class];
  setScreen(root, "class", say("class.title"), looks.display.theme);

  let latest = 0;
  /** An answer that a later request has overtaken is dropped. @param {Method} method @param {string} path @param {object} [body] */
  const ask = async (method, path, body) => {
    const number = ++latest;
    /** @type {ClassNews} */
    const news = await api(method, `/class${path}`, body);
    if (signal.aborted || number !== latest) return;
    if (news.class?.code === code) draw(news.class, news.address);
    else go("/class", { replace: true });
  };
  const refresh = () => ask("GET", "");
  const panel = tablePanel(looks, (table) => ask("DELETE", `/tables/${table}`).catch(report));
  const [invite, tiles] = [invitation(code, owner, refresh), tableTiles(panel.open)];
  const pause = h("div.pause");
  const about = [groupName(lesson), say("class.step", { number: lesson.step })].join(" · ");
  const end = async () => {
    const words = { question: say("class.end-question"), yes: say("class.end") };
    if (await confirm({ ...words, no: say("page.back"), icon: "icon-remove" }))
      await ask("DELETE", "").catch(report);
  };
  root.append(
    topBar(looks.title, () => go("/"), settingsButton()),
    h(
      "div.page",
      null,
      h("section.way-in", null, invite.element, h("small", null, about)),
      h("section.class-tables", null, h("div.heading", null, tiles.tally, pause), tiles.element),
      h("nav.buttons", null, tools(lesson.ref, end)),
    ),
  );

  /** @param {Overview} overview @param {string | null} address */
  function draw({ paused, tables }, address) {
    root.toggleAttribute("data-paused", paused);
    invite.draw(address);
    tiles.draw(tables);
    panel.draw(tables);
    redraw(pause, paused, () =>
      button({
        key: "pause",
        label: say(paused ? "class.resume" : "class.pause"),
        icon: paused ? "icon-play" : "icon-pause",
        kind: "big.go",
        onTap: () => ask("PUT", "/pause", { paused: !paused }).catch(report),
      }),
    );
  }
  draw(first.class, first.address);
  poll(refresh, signal);
}

/** @param {() => Promise<void>} refresh @param {AbortSignal} signal */
async function poll(refresh, signal) {
  signal.addEventListener("abort", () => banner(null, ""));
  while (true) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (signal.aborted) return;
    const trouble = await refresh().catch((error) => {
      if (!(error instanceof Refusal)) reportError(error);
      return say("page.reconnecting");
    });
    if (!signal.aborted) banner(trouble ?? null, "icon-wifi");
  }
}

/** @param {string} ref @param {() => unknown} end */
function tools(ref, end) {
  const play = () => api("POST", "/class/game").then(({ code }) => go(`/t/${code}`), report);
  return [
    button({ key: "whole-class", label: say("class.whole-class"), icon: "icon-tv", onTap: play }),
    button({
      key: "minis",
      label: say("mini.title"),
      icon: "icon-puzzle",
      onTap: () => go("/minis/1"),
    }),
    handoutButton(ref),
    button({ key: "end", label: say("class.end"), icon: "icon-remove", onTap: end }),
  ];
}
