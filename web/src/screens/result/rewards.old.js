// Beside the answer: the stickers that were earned, and a mini mystery for a child who was asked nothing.

import { children, chooseChild } from "../../lib/children.old.js";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { button } from "../../parts/buttons.old.js";
import { stickerButton } from "../../parts/stickers.old.js";
import { memory } from "../../table/memory.js";
import { store } from "../../table/store.js";

/** @param {string} child @param {string} path */
function goAs(child, path) {
  chooseChild(child);
  go(path);
}

export function rewards() {
  const { stickers } = memory();
  const { seats } = store.shown;
  const shown = seats.find(({ child, step }) => child && child in stickers && step === 1)?.child;
  return [
    shown &&
      !store.looks.display.bedtime &&
      button({
        key: "minis",
        label: say("mini.title"),
        icon: "icon-puzzle",
        kind: "round",
        onTap: () => goAs(shown, "/minis"),
      }),
    Object.entries(stickers).map(
      ([id, names]) =>
        names.length > 0 &&
        children()[id] &&
        stickerButton(`stickers ${id}`, names, children()[id].face, () => goAs(id, "/casebook")),
    ),
  ];
}
