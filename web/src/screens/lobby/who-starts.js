// Asks who starts, in the case's own way.

import { h } from "../../lib/dom.js";
import { inTurn, say, utter } from "../../lib/text.ts";
import { button } from "../../parts/buttons.old.js";
import { picture } from "../../pictures/art.js";
import { speak } from "../../speech/voice.ts";
import { lookOfSeat, nameOf } from "../../table/facts.js";
import { command } from "../../table/intents.js";
import { livePanel } from "../../table/live-panel.js";
import { store, update } from "../../table/store.js";

export const starterKeys = () => store.shown.seats.map(({ character }) => `first ${character}`);

export function askWhoStarts() {
  const { display, words } = store.looks;
  const { who_starts_picture = "die:3" } = display;
  const question = words.whoStarts(display);
  const seats = () => store.shown.seats;
  const choice = (/** @type {unknown} */ _, /** @type {number} */ seat) => {
    const { character, bot } = seats()[seat];
    const element = button({
      key: `first ${character}`,
      label: nameOf(seat),
      icon: lookOfSeat(seat).picture,
      kind: "tile.starter",
      props: { "data-one-of": "first" },
      onTap: () => command("start", { first: character }),
    });
    if (bot) element.append(picture(bot, "badge"));
    return element;
  };
  livePanel(
    question.text,
    () => (store.shown.game ? null : seats()),
    () => [
      h("p.portrait-line", null, picture(who_starts_picture), say("page.they-start")),
      h("div.choices", null, seats().map(choice)),
    ],
  );
  speak(inTurn(question, utter("page.they-start")));
  // The portraits are new, and should glow.
  update({});
}
