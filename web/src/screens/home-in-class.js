// The first page of a tablet that is in a class: only the way back to its table.

/** @import { ClassTable, Home } from "../types.js" */
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { glow } from "../next.js";
import { doorButton } from "../parts/door.old.js";
import { tableButton } from "../parts/table-card.js";
import { picture } from "../pictures/art.js";

const ASK_EVERY_MS = 2000;

/** @param {HTMLElement} root @param {ClassTable} place @param {AbortSignal} signal */
export function backToClass(root, { table, number }, signal) {
  root.append(
    h(
      "div.page.back-to-class",
      null,
      picture("guide"),
      h("h1", null, say("class.table", { number })),
      h(
        "ul.unfinished",
        null,
        h("li", null, tableButton(table, "icon-play", say("page.carry-on"))),
      ),
      h("nav.buttons", null, doorButton()),
    ),
  );
  glow([`table ${table.code}`], { point: true });
  followClass(signal);
}

/** A pause takes the tablet to its table, which shows it. @param {AbortSignal} signal */
async function followClass(signal) {
  while (!signal.aborted) {
    /** @type {Home | null} */
    const home = await api("GET", "/home").catch(() => null);
    if (signal.aborted) return;
    if (home && !home.in_class) return go("/", { replace: true });
    if (home?.in_class?.paused) return go(`/t/${home.in_class.table.code}`);
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
}
