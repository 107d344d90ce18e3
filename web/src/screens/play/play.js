// The game: players along the top, the board, the guide, the buttons and the notepad.

import { Board } from "../../board/board.old.js";
import { CardDialog } from "../../cards/dialog.js";
import { backend } from "../../host/backend.ts";
import { find, h, restyle } from "../../lib/dom.js";
import { settings } from "../../lib/saved.ts";
import { say, utter } from "../../lib/text.ts";
import { go, guardLeaving } from "../../navigation.ts";
import { glow } from "../../next.js";
import { button } from "../../parts/buttons.old.js";
import { confirm } from "../../parts/dialog.old.js";
import { homeButton } from "../../parts/frame.old.js";
import { Guide } from "../../parts/guide.old.js";
import { openHowToPlay } from "../../parts/how-to-play.old.js";
import { settingsButton } from "../../parts/settings.old.js";
import { fetchInFixedOrder } from "../../speech/clips.ts";
import { attempt, idleWatch, isOpen } from "../../table/asking.js";
import { canSend, game, myMove, seatInView, wantsHelp } from "../../table/facts.js";
import { homePath } from "../../table/in-class.old.js";
import { choosePawn, playAction } from "../../table/intents.js";
import { moment } from "../../table/moment.js";
import { store } from "../../table/store.js";
import { openInvitation } from "../lobby/invite.js";
import { pastResultsButton } from "../result/details.js";
import { Actions } from "./actions.js";
import { canYouPage } from "./can-you.js";
import { drawPlayers, drawStatus } from "./players.js";
import { sceneDialog } from "./scenes.js";
import { sideNotepad } from "./side-notepad.js";
import { storyPage } from "./story.js";

/** @type {import("../../table/switcher.js").TableScreen} */
export function playScreen(root, director, signal) {
  const board = new Board(store.looks, (key) => {
    if (key.startsWith("pawn ")) choosePawn(key.slice(5));
    else if (canSend() && attempt(moment(() => "").question, key)) playAction(key);
  });
  const [watchIdle, showScene] = [idleWatch(signal), sceneDialog()];
  const [guide, actions, notepad] = [new Guide(), new Actions(), sideNotepad()];
  const [strip, status] = [
    h("div.players", { role: "group", "aria-label": say("page.players") }),
    h("div.status"),
  ];
  root.append(
    h("h1.unseen", null, store.looks.title),
    h("header.table-bar", null, homeButton(leave), strip, settingsButton(extras)),
    board.element,
    status,
    h("div.talk", null, guide.element),
    actions.element,
    notepad.element,
  );
  restyle(root, { "--board-shape": board.layout.columns / board.layout.rows });
  signal.addEventListener("abort", guardLeaving(leave));
  fetchInFixedOrder(signal);
  director.stage = { board, die: actions.die };
  root.addEventListener("click", (event) => skipUnlessControl(event, director), {
    capture: true,
    signal,
  });

  /** @type {CardDialog | null} */
  let dialog = null;
  let revealed = "";
  return () => {
    const now = moment((space) => board.describe(space));
    const { card, hint, shown } = store;
    const seat = seatInView();
    const hinted = hint && !card ? now.next?.[0] : undefined;
    board.draw({
      positions: game().positions,
      lifted: game().lifted[seat ?? game().to_move ?? 0],
      me: seat === null ? undefined : shown.seats[seat].character,
      hinted,
      lifting: store.lifting,
      raised: now.targets?.find(({ space }) => space)?.key.split(" ")[1],
      targets: now.targets,
    });
    drawPlayers(strip);
    drawStatus(status);
    actions.draw(now);
    notepad.draw();
    root.classList.toggle("projector", shown.projector);
    // The story waits for the end of a pause.
    const scene = store.paused ? undefined : (storyPage() ?? canYouPage());
    // Behind an open card or a scene, the guide keeps quiet.
    const covered = !!(card || scene);
    guide.tell(now.line, {
      spoken: covered ? null : now.spoken,
      nudge: !covered && !!now.next && !store.beat,
    });

    if (dialog && dialog.seat !== card?.seat) {
      dialog.dialog.close();
      dialog = null;
    }
    if (card) dialog ??= new CardDialog(card.seat);
    showScene(scene);
    const asked = card && dialog ? dialog.draw(card) : { ...now, out: "" };
    const next = scene ? ["begin"] : isOpen(asked.question) ? [] : asked.next;
    // A whole class needs time to talk, so its answers never glow for want of a tap.
    watchIdle(scene || store.paused || shown.projector ? undefined : asked.question);
    const mover = card?.seat ?? myMove();
    const point = !!hinted || (!settings().taught && mover !== null && wantsHelp(mover));
    glow(canSend() ? (next ?? []) : [], { point: point && !!next?.length, out: asked.out });
    const first = find(now.next?.[0] ?? "", board.element);
    if (first && revealed !== `${game().steps} ${store.pawn}`) board.reveal(first);
    if (first) revealed = `${game().steps} ${store.pawn}`;
  };
}

/** @param {Event} event @param {import("../../table/director.js").Director} director */
function skipUnlessControl({ target }, director) {
  if (target instanceof Element && !target.closest("button, a, dialog")) director.skip("turn");
}

async function leave() {
  if (store.shown.class?.teacher) return go(homePath());
  const words = {
    question: utter("page.leave-question"),
    yes: say("page.leave"),
    no: say("page.stay"),
  };
  if (await confirm({ ...words, icon: "icon-home", pictures: ["icon-door"] })) go("/");
}

/** @param {() => void} close */
function extras(close) {
  /** @param {() => void} open */
  const instead = (open) => () => {
    close();
    open();
  };
  const how = () => openHowToPlay(store.looks, store.shown.house_rules);
  return [
    button({ key: "how", label: say("page.how"), icon: "icon-book", onTap: instead(how) }),
    pastResultsButton(close),
    backend.canInvite &&
      !store.shown.class?.number &&
      button({
        key: "invite",
        label: say("page.invite"),
        icon: "icon-devices",
        onTap: instead(openInvitation),
      }),
  ];
}
