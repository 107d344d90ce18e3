// The curtain, which shows whose secrets lie behind it.

/** @import { Card } from "../table/store.js" */
import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { control } from "../parts/buttons.old.js";
import { picture } from "../pictures/art.js";
import { lookOfSeat, nameOf } from "../table/facts.js";
import { closeCard, openCurtain } from "../table/intents.js";
import { lookLine } from "../table/moment.js";

/** @param {string} key @param {number} seat @param {() => void} onTap */
export function curtainButton(key, seat, onTap) {
  return control(
    "curtain",
    { key, "aria-label": say("page.open-curtain", { name: nameOf(seat) }) },
    onTap,
    h("span.portrait", null, picture(lookOfSeat(seat).picture)),
  );
}

/** @returns {import("../parts/buttons.old.js").Button} */
export function backButton() {
  return { key: "back", label: say("page.back"), icon: "icon-back", onTap: closeCard };
}

/** @param {Card} card @returns {import("./dialog.js").Face} */
export function curtain({ seat }) {
  return {
    line: lookLine(seat),
    next: ["open"],
    stage: [seat, () => curtainButton("open", seat, openCurtain)],
    buttons: [backButton()],
  };
}
