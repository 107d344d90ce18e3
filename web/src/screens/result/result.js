// The end: the answer, unveiled a part at a time, is the picture. The winner is cheered beneath it.

/** @import { Line } from "../../types.js" */
import { h, redraw } from "../../lib/dom.js";
import { changeSettings, settings } from "../../lib/saved.ts";
import { inTurn, say, utter } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { glow } from "../../next.js";
import { onBase, unknownPart } from "../../parts/base.old.js";
import { button } from "../../parts/buttons.old.js";
import { homeButton } from "../../parts/frame.old.js";
import { Guide } from "../../parts/guide.old.js";
import { report } from "../../parts/notice.old.js";
import { drawings, inMood, loadArt, picture, scenery } from "../../pictures/art.js";
import { COLOURS } from "../../pictures/plain.old.js";
import { afterSpeech } from "../../speech/pacing.ts";
import { play } from "../../speech/sound.ts";
import { canSend, game, mySeats, playerOf } from "../../table/facts.js";
import { homePath } from "../../table/in-class.old.js";
import { command } from "../../table/intents.js";
import { memory } from "../../table/memory.js";
import { recordProgress } from "../../table/progress.old.js";
import { store, update } from "../../table/store.js";
import { drawPlayers, drawStatus } from "../play/players.js";
import { waitButton } from "../play/seat-panel.js";
import { playAgain } from "./again.js";
import { openDetails } from "./details.js";
import { rewards } from "./rewards.old.js";

const PART_MS = 650;
const OWNING_UP_MS = 2800;
/** After the three parts, the culprit owns up, and then comes the cheer. */
const [OWNS_UP, CHEERED] = [4, 5];
const CONFETTI = 36;

/** @type {import("../../table/switcher.js").TableScreen} */
export function result(root, director, signal) {
  const { looks } = store;
  const answer = game().ending?.answer ?? [];
  const parts = looks.answer(answer).map((look) => ({ look, slot: h(`div.part.${look.row}`) }));
  const [guide, status, buttons, party] = [
    new Guide(),
    h("div.status"),
    h("div.buttons"),
    h("div.confetti"),
  ];
  const [earned, sorry] = [h("div.rewards"), h("div.sorry")];
  const { bedtime } = looks.display;
  const podium = h("div.players.podium", { role: "group", "aria-label": say("page.players") });
  root.append(
    h("h1.unseen", null, say("page.result")),
    guide.element,
    h(
      "div.answer",
      { onclick: () => store.unveiled === OWNS_UP && cheer() },
      bedtime && scenery("night"),
      parts.map(({ slot }) => slot),
      sorry,
    ),
    podium,
    status,
    earned,
    buttons,
    party,
  );
  director.stage = null;
  if (mySeats().length) changeSettings({ taught: true });
  unveil(signal);
  recordProgress().catch(report);
  loadArt(["minis"]).then(() => update({}), report);

  return () => {
    const { unveiled, shown } = store;
    const cheered = unveiled >= CHEERED;
    const winners = game().outcome?.winners ?? [];
    guide.tell(cheered ? verdict(answer) : meanwhile(parts[0].look));
    redraw(sorry, unveiled === OWNS_UP, () => unveiled === OWNS_UP && picture("icon-heart"));
    redraw(
      earned,
      cheered && [memory().stickers, drawings("minis").length],
      () => cheered && rewards(),
    );
    for (const [index, { look, slot }] of parts.entries()) {
      const mood = bedtime && cheered ? "relieved" : "sheepish";
      redraw(slot, [index < unveiled, index || mood], () => {
        if (index >= unveiled)
          return index ? unknownPart(look.row) : picture("somebody", "unknown");
        const portrait = h(
          "span.culprit",
          { role: "img", "aria-label": look.name },
          picture(inMood(look, mood)),
        );
        return index ? onBase(look) : [portrait, picture(looks.marker.picture, "marker")];
      });
    }
    // Nothing can be tapped until the answer is out, so a child who taps on cannot skip past it.
    drawPlayers(podium, cheered ? winners : [], cheered ? finishers() : []);
    podium.toggleAttribute("inert", !cheered);
    drawStatus(status);
    redraw(buttons, cheered && [shown.has_a_say, shown.may_wait], () => cheered && offers());
    redraw(party, cheered, () => cheered && winners.length > 0 && !bedtime && confetti());
    glow(cheered && canSend() && !bedtime ? ["again", "take-step"] : []);
  };
}

/** @param {AbortSignal} signal */
async function unveil(signal) {
  while (store.unveiled < CHEERED) {
    const { unveiled } = store;
    await afterSpeech(unveiled === OWNS_UP ? OWNING_UP_MS : PART_MS);
    if (signal.aborted || store.unveiled === CHEERED) return;
    const next = unveiled + 1;
    if (next === CHEERED || (next === OWNS_UP && !settings().story)) return cheer();
    update({ unveiled: next });
    if (next < OWNS_UP) play("lift");
  }
}

function cheer() {
  update({ unveiled: CHEERED });
  play(game().outcome?.winners.length && !store.looks.display.bedtime ? "win" : "found");
}

/** @param {import("../../pictures/looks.ts").Look} culprit @returns {Line} */
function meanwhile(culprit) {
  if (store.unveiled === OWNS_UP) return utter("story.own-up", { who: culprit });
  return { ...utter("guide.unveil"), pose: "guide-think" };
}

/** @param {string[]} answer @returns {Line} */
function verdict(answer) {
  const [winner] = game().outcome?.winners ?? [];
  const won = winner !== undefined;
  if (store.looks.display.bedtime)
    return {
      ...inTurn(store.looks.answerSpeech(answer), utter("story.goodnight")),
      pose: "guide-sleep",
    };
  const hers = finishers().length ? [utter("ladder.finish-done")] : [];
  const praise = utter(`guide.won-${game().ending?.verdict}`, {
    name: won ? playerOf(winner) : "",
  });
  return {
    ...inTurn(store.looks.answerSpeech(answer), praise, ...hers),
    pose: won || hers.length ? "guide-cheer" : "guide-oops",
  };
}

/** The seats here that named the answer after the game had ended. */
const finishers = () => mySeats().filter((seat) => memory().finish[seat]?.ended === "named");

function offers() {
  const details = () => openDetails(store.shown.round);
  const change = () => command("lobby", { admit: true });
  return [
    homeButton(() => go(homePath())),
    button({
      key: "recap",
      label: say("page.recap"),
      icon: "icon-chart",
      kind: "round",
      onTap: details,
    }),
    waitButton(),
    store.shown.has_a_say && [
      !store.shown.class &&
        button({
          key: "lobby",
          label: say("page.change-players"),
          icon: "team",
          kind: "round",
          onTap: change,
        }),
      button({
        key: "again",
        label: say("page.again"),
        icon: "icon-again",
        kind: store.looks.display.bedtime ? "round" : "big.go",
        onTap: playAgain,
      }),
    ],
  ];
}

function confetti() {
  const colours = Object.values(COLOURS).slice(0, 7);
  // Scattered by two irrational steps, so that they fall the same way each time that they are drawn.
  return Array.from({ length: CONFETTI }, (_, index) =>
    h("i", {
      style: {
        "--x": (index * Math.SQRT2) % 1,
        "--delay": (index * Math.E) % 1,
        background: colours[index % colours.length],
      },
    }),
  );
}
