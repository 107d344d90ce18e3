// A finished game in full, for those who want it: what each player found and worked out, what
// was under everything, and the record. Earlier games at the same table open here too.

/** @import { Scene, Seat, Stair, Table } from "../../types.js" */
import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { download } from "../../lib/files.old.js";
import { say, utter } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { onBase, sighting, slots } from "../../parts/base.old.js";
import { button, field } from "../../parts/buttons.old.js";
import { openPanel, sayWayBack } from "../../parts/dialog.old.js";
import { report } from "../../parts/notice.old.js";
import { picture } from "../../pictures/art.js";
import { colourUnder } from "../../pictures/bases.ts";
import { ANSWER_ROWS } from "../../pictures/looks.ts";
import { store } from "../../table/store.js";

/** The latest game at this table that is no longer being played. 0 if there is none. */
const lastFinished = () =>
  store.shown.round - (store.shown.game && !store.shown.game.outcome ? 1 : 0);

/** For the settings panel. @param {() => void} close */
export function pastResultsButton(close) {
  const onTap = () => {
    close();
    openDetails(lastFinished());
  };
  return (
    lastFinished() > 0 &&
    button({ key: "past", label: say("page.past"), icon: "icon-chart", onTap })
  );
}

/** @param {number} first Which of the table's games. */
export function openDetails(first) {
  const { code } = store.shown;
  const panel = openPanel(say("page.recap"));
  panel.element.classList.add("lasting", "details");
  sayWayBack(utter("guide.for-grown-ups"));

  /** @param {number} round */
  const show = async (round) => {
    const path = `/tables/${code}/results/${round}`;
    const onShow = round === store.shown.round && store.shown.game?.outcome;
    /** @type {Table | undefined} */
    const table = onShow ? store.shown : await api("GET", path).catch(report);
    if (!panel.element.isConnected) return;
    const save = () => download(`${path}/record`, `cluejr-${code}.json`).catch(report);
    const watch = () => go(`/replay/${code}-${round}`);
    /** @param {string} key @param {string} icon @param {number} to */
    const turn = (key, icon, to) =>
      button({
        key,
        label: say(`page.${key}`),
        icon,
        disabled: to < 1 || to > lastFinished(),
        onTap: () => show(to),
      });
    panel.draw(round, () => [
      table?.game && story(table.game, table.seats),
      h(
        "div.buttons",
        null,
        lastFinished() > 1 && [
          turn("game-before", "icon-up", round - 1),
          turn("game-after", "icon-down", round + 1),
        ],
        table && [
          button({ key: "watch", label: say("replay.watch"), icon: "icon-tv", onTap: watch }),
          button({ key: "record", label: say("page.record"), icon: "icon-download", onTap: save }),
        ],
      ),
    ]);
  };
  show(first);
}

/** @param {Scene} scene @param {Seat[]} seats */
function story(scene, seats) {
  const { looks } = store;
  const answer = scene.ending?.answer ?? [];
  const pieces = [looks.rows.characters, looks.rows.furniture].map((row) =>
    h(
      "div",
      null,
      row.map((piece) => sighting(piece, under(scene, piece.id))),
    ),
  );
  return [
    h(
      "div.past-answer",
      null,
      slots(looks.answer(answer)),
      h("p", null, looks.answerSentence(answer)),
    ),
    field(
      say("page.recap-about"),
      h(
        "ul.recap",
        null,
        scene.recap?.map((stairs, seat) => progress(scene, stairs, seat, seats[seat].name)),
      ),
    ),
    field(say("page.deal"), h("div.deal", null, pieces)),
  ];
}

/** @param {Scene} scene @param {string} piece */
const under = (scene, piece) => store.looks.under(piece, scene.deal?.under[piece] ?? "");

/**
 * One player: what they had worked out, and the clues that they found, in order.
 * @param {Scene} scene @param {Stair[]} stairs @param {number} seat @param {string | null} name
 */
function progress(scene, stairs, seat, name) {
  const { looks } = store;
  const look = looks.get("characters", scene.players[seat]);
  const known = ANSWER_ROWS.map((row, part) => {
    const id = stairs[stairs.length - 1].known[part];
    return id ? looks.get(row, id) : null;
  });
  const found = stairs.flatMap(({ lifted }) => lifted);
  return h(
    "li",
    null,
    h(
      "div.who",
      null,
      picture(look.picture),
      h("strong", null, name || look.name),
      scene.outcome?.winners.includes(seat) && [
        picture("icon-trophy"),
        h("span.unseen", null, say("page.won")),
      ],
    ),
    slots(known),
    h(
      "div.found",
      null,
      found.map((piece) => onBase(under(scene, piece), colourUnder(looks.piece(piece)))),
    ),
  );
}
