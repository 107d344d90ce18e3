// A table: connects to it, and shows its lobby, its game or its result.

/** @import { Refusal } from "../lib/api.js" */
/** @import { Visit } from "../router.tsx" */
import { backend } from "../host/backend.ts";
import { worded } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { takeFromFragment } from "../navigation.ts";
import { openPanel } from "../parts/dialog.old.js";
import { setScreen } from "../parts/frame.old.js";
import { banner } from "../parts/notice.old.js";
import { trouble } from "../parts/trouble.old.js";
import { loadArt, picture } from "../pictures/art.js";
import { Looks, named } from "../pictures/looks.ts";
import { hush } from "../speech/voice.ts";
import { Director } from "../table/director.js";
import { lessonOver, pauseCover } from "../table/in-class.old.js";
import { attach } from "../table/intents.js";
import { Net } from "../table/net.js";
import { resetStore, store, update, watch } from "../table/store.js";
import { switcher } from "../table/switcher.js";
import { lobby } from "./lobby/lobby.js";
import { announcer } from "./play/announcer.js";
import { playScreen } from "./play/play.js";
import { result } from "./result/result.js";

const SCREENS = { lobby, play: playScreen, result };

/** @param {Visit} visit */
export async function show({ root, name, signal: left }) {
  const visit = new AbortController();
  const { signal } = visit;
  left.addEventListener("abort", () => visit.abort());
  resetStore();
  setScreen(root, "waiting", say("page.connecting"));
  root.append(picture("guide-think"), h("h1", null, say("page.connecting")));

  // Without these a character keeps its smile, which is no reason not to play.
  await Promise.all([backend.ready(), loadArt(["moods", "story"]).catch(() => {})]);
  if (signal.aborted) return;
  const director = new Director(signal);
  let told = "";
  /** @type {import("../table/net.js").Listener} */
  const listener = {
    onCase: (message) => {
      if (message.notice && !store.looks)
        told = worded({ key: message.notice_key, message: message.notice });
      update({ looks: store.looks ?? new Looks(named(message)), storyPictures: message.story });
    },
    onTable: (table) => {
      const paused = !!table.class?.paused;
      if (paused !== store.paused) update({ paused });
      director.hear(table);
    },
    onLine: (online, why) => {
      banner(online ? null : (why ?? say("page.reconnecting")), "icon-wifi");
      update({ online });
      if (online && told) openPanel(say("page.hand-over")).draw(null, () => h("p", null, told));
      if (online) told = "";
    },
    onEnd: (refusal) => {
      const ended = store.latest?.class && refusal.code === "no-table";
      visit.abort();
      if (ended) lessonOver(root);
      else giveUp(root, refusal);
    },
  };
  /** @type {Net} */
  const net = new Net({ table: name, pass: takeFromFragment("pass") }, listener, signal);
  attach(net, director);
  watch(switcher(SCREENS, root, director, signal));
  watch(announcer());
  watch(pauseCover(signal));
  signal.addEventListener("abort", () => {
    resetStore();
    banner(null, "");
    hush();
  });
}

/** @param {HTMLElement} root @param {Refusal} refusal */
function giveUp(root, refusal) {
  // The server has been upgraded, and has a newer page; but never reload in a loop.
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const justReloaded = entry?.type === "reload" && performance.now() < 10_000;
  if (refusal.code === "protocol" && !justReloaded) location.reload();
  else trouble(root, refusal);
}
