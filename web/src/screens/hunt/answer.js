// A grown-up chooses the answer for one game, and goes on to its lobby.

import { h, redraw } from "../../lib/dom.js";
import { loadStyles } from "../../lib/styles.js";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { glow } from "../../next.js";
import { button } from "../../parts/buttons.old.js";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { newTable } from "../../parts/new-table.js";
import { report } from "../../parts/notice.old.js";
import { fetchCase, Looks } from "../../pictures/looks.ts";
import { AnswerPicker } from "./answer-picker.js";

/** @param {import("../../router.tsx").Visit} visit */
export async function show({ root, name, signal }) {
  const [data] = await Promise.all([fetchCase(name), loadStyles(root, "hunt")]);
  if (signal.aborted) return;
  const looks = new Looks(data);
  const buttons = h("div.buttons");
  const draw = () => {
    const { answer } = picker;
    // The lobby takes this screen's place, so that Back does not lead a child to it.
    const onTap = () => answer && newTable(name, { answer, replace: true }).catch(report);
    const play = { key: "play", label: say("page.play"), icon: "icon-play", kind: "big.go" };
    redraw(buttons, answer, () => button({ ...play, disabled: !answer, onTap }));
    glow(answer ? ["play"] : []);
  };
  const picker = new AnswerPicker(looks, signal, draw);
  root.append(
    topBar(say("hunt.answer"), () => go("/", { replace: true })),
    h(
      "div.page.hunt-steps",
      null,
      h(
        "section",
        null,
        h("h2", null, looks.title),
        h("p.about", null, say("hunt.answer-about")),
        picker.element,
        buttons,
      ),
    ),
  );
  setScreen(root, "answer", say("hunt.answer"), looks.display.theme);
  draw();
}
