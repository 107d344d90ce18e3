// Paper for one case: the whole game to cut out, or notepads alone.

/** @import { Looks } from "../../pictures/looks.ts" */
/** @import { Guest } from "../boxed/guest.js" */
/** @import { Team } from "./rules.js" */
import { layOut } from "../../board/layout.ts";
import { api } from "../../lib/api.js";
import { h, redraw } from "../../lib/dom.js";
import { say, titleOf } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { glow } from "../../next.js";
import { choices } from "../../parts/buttons.old.js";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { fetchCase } from "../../pictures/looks.ts";
import { guestChoices, guestOf, looksWith } from "../boxed/guest.js";
import { boardLeaves, hasMiddle } from "./board.js";
import { dieLeaf } from "./die.js";
import { labelsLeaf } from "./labels.js";
import { notepadLeaf } from "./notepads.js";
import { piecesLeaf } from "./pieces.js";
import { Preview, printButton, readyToPrint } from "./preview.js";
import { rulesLeaf } from "./rules.js";

const KINDS = /** @type {const} */ ([
  ["set", "icon-scissors"],
  ["notepads", "icon-notepad"],
]);

/** @param {import("../../router.tsx").Visit} visit */
export async function show({ root, name, signal }) {
  const [data] = await Promise.all([fetchCase(name), readyToPrint(root)]);
  const counted = data.house_rules?.together && !data.house_rules.endless;
  const path = `/cases/${encodeURIComponent(name)}/teams`;
  /** @type {Team[]} */
  const teams = counted ? (await api("GET", path)).teams : [];
  if (signal.aborted) return;
  const [options, preview] = [h("div.paper-options"), new Preview(signal)];
  root.append(
    topBar(titleOf(data), () => go("/"), printButton()),
    h("div.page", null, options, preview.element),
  );

  /** @param {"set" | "notepads"} what @param {Guest | null} guest */
  const draw = (what, guest) => {
    const looks = looksWith(data, guest);
    const leaves = what === "set" ? wholeSet(looks, teams) : [notepadLeaf(looks)];
    const either = guestOf(looks);
    redraw(options, [what, guest], () => [
      choices({
        key: "paper",
        label: say("paper.what"),
        chosen: what,
        options: KINDS.map(([value, icon]) => ({ value, icon, label: say(`paper.${value}`) })),
        onChoose: (chosen) => draw(chosen, guest),
      }),
      either && guestChoices(either.picture, (chosen) => draw(what, chosen)),
      h("p", { role: "status" }, say(`paper.${what}-about`, { count: leaves.length })),
    ]);
    preview.show(leaves);
  };
  draw("set", null);
  setScreen(root, "paper", titleOf(data), data.display?.theme);
  glow(["print"]);
}

/** @param {Looks} looks @param {Team[]} teams */
function wholeSet(looks, teams) {
  const layout = layOut(looks.case);
  return [
    rulesLeaf(looks, teams),
    ...boardLeaves(looks, layout),
    piecesLeaf(looks, "characters"),
    piecesLeaf(looks, "furniture"),
    labelsLeaf(looks),
    dieLeaf(looks, !hasMiddle(looks, layout)),
    notepadLeaf(looks),
  ];
}
