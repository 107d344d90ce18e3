// Setting the table: who plays, by which house rules, and who starts.

import { backend } from "../../host/backend.ts";
import { h, redraw } from "../../lib/dom.js";
import { say, utter } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { glow } from "../../next.js";
import { button } from "../../parts/buttons.old.js";
import { topBar } from "../../parts/frame.old.js";
import { Guide } from "../../parts/guide.old.js";
import { houseRuleSwitches } from "../../parts/house-rules.js";
import { openHowToPlay } from "../../parts/how-to-play.old.js";
import { settingsButton } from "../../parts/settings.old.js";
import { chosenNote } from "../../table/chosen-note.js";
import { canSend, mySeats } from "../../table/facts.js";
import { command } from "../../table/intents.js";
import { store } from "../../table/store.js";
import { pastResultsButton } from "../result/details.js";
import { openInvitation } from "./invite.js";
import { hasRoom, seatCards, sitDown } from "./seat-cards.js";
import { askWhoStarts, starterKeys } from "./who-starts.js";

const FEWEST = 2;

/** @type {import("../../table/switcher.js").TableScreen} */
export function lobby(root, _director, signal) {
  const [guide, seats] = [new Guide(), seatCards(signal)];
  const [chosen, rules, start] = [h("div.status"), h("div"), h("div.start")];
  const how = () => openHowToPlay(store.looks, store.shown.house_rules);
  const label = say("page.invite-to", { code: store.shown.code });
  const invite =
    backend.canInvite &&
    button({ key: "invite", label, icon: "icon-devices", onTap: openInvitation });
  root.append(
    topBar(store.looks.title, () => go("/"), settingsButton(pastResultsButton)),
    h(
      "div.page",
      null,
      chosen,
      h(
        "section",
        null,
        h("div.heading", null, h("h2", null, say("page.players")), invite),
        seats.element,
      ),
      h("section", null, h("h2", null, say("page.house-rules")), rules),
      h(
        "div.buttons",
        null,
        button({ key: "how", label: say("page.how"), icon: "icon-book", onTap: how }),
      ),
    ),
    h("footer.bottom-bar", null, guide.element, start),
  );

  return () => {
    const { host, house_rules, answer_chosen } = store.shown;
    const step = nextStep();
    seats.draw();
    redraw(chosen, answer_chosen, chosenNote);
    redraw(rules, [house_rules, host], () =>
      houseRuleSwitches(
        house_rules,
        (changes) => command("rules", { ...changes, keep_own: true }),
        !host,
        store.looks.pieces.length,
      ),
    );
    redraw(start, step, () => step in BUTTONS && BUTTONS[step]());
    const watchers = store.shown.watchers;
    const pictures = { play: ["icon-play"], sit: ["person"], add: ["icon-add"] }[step] ?? [
      "icon-hourglass",
    ];
    const extra =
      host && watchers && mySeats().length ? ` ${say("page.watchers", { count: watchers })}` : "";
    const { text, phrases } = utter(`guide.lobby-${step}`);
    guide.tell(
      { text: text + extra, phrases, pictures },
      { nudge: step === "play" || step === "sit" },
    );
    glow(canSend() ? [step, ...starterKeys()] : []);
  };
}

/** @returns {string} */
function nextStep() {
  const { host, seats } = store.shown;
  if (host) return seats.length < FEWEST ? "add" : "play";
  return mySeats().length ? "wait" : hasRoom() ? "sit" : "full";
}

/** @type {Record<string, () => HTMLElement>} */
const BUTTONS = {
  play: () =>
    button({
      key: "play",
      label: say("page.play"),
      icon: "icon-play",
      kind: "big.go",
      onTap: askWhoStarts,
    }),
  sit: () =>
    button({
      key: "sit",
      label: say("page.sit"),
      icon: "person",
      kind: "big.go",
      onTap: () => canSend() && sitDown(),
    }),
};
