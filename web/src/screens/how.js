// How to play one case.

import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { glow } from "../next.js";
import { button } from "../parts/buttons.old.js";
import { setScreen, topBar } from "../parts/frame.old.js";
import { howToPlay } from "../parts/how-to-play.old.js";
import { newTable } from "../parts/new-table.js";
import { report } from "../parts/notice.old.js";
import { shareCase } from "../parts/share.tsx";
import { fetchCase, Looks } from "../pictures/looks.ts";

/** @param {import("../router.tsx").Visit} visit */
export async function show({ root, name, signal }) {
  const looks = new Looks(await fetchCase(name));
  if (signal.aborted) return;
  setScreen(root, "how", say("page.how"), looks.display.theme);
  const play = button({
    key: "play",
    label: say("page.play"),
    icon: "icon-play",
    kind: "go",
    onTap: () => newTable(name).catch(report),
  });
  const link = button({
    key: "link",
    label: say("page.case-link"),
    icon: "icon-link",
    kind: "round",
    onTap: () => shareCase(name),
  });
  root.append(
    topBar(looks.title, () => go("/"), link, play),
    h("div.page", null, howToPlay(looks)),
  );
  glow(["play"]);
}
