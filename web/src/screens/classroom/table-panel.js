// One table's notepads, as its children have marked them. Only the teacher is sent these.

/** @import { Looks } from "../../pictures/looks.ts" */
/** @import { PupilsNotepad, Standing } from "./types.js" */
import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { button, choices } from "../../parts/buttons.old.js";
import { confirm, openGrownUpsPanel } from "../../parts/dialog.old.js";
import { Notepad } from "../../parts/notepad.old.js";
import { report } from "../../parts/notice.old.js";
import { picture } from "../../pictures/art.js";
import { STATUS_PICTURES } from "./table-tiles.js";

/** @typedef {ReturnType<typeof openGrownUpsPanel>} Panel */

/** @param {Looks} looks @param {(code: string) => unknown} onRemove */
export function tablePanel(looks, onRemove) {
  /**
   * @typedef {object} OnShow
   * @property {number} number
   * @property {Panel} panel
   * @property {PupilsNotepad[]} [solved] Shown in place of those of the game under way.
   * @property {{index: number, panel: Panel}} [large]
   */
  /** @type {OnShow | undefined} */
  let onShow;
  /** @type {Standing[]} */
  let tables = [];

  const draw = (latest = tables) => {
    tables = latest;
    if (!onShow) return;
    const [shown, { number, panel, solved, large }] = [onShow, onShow];
    const table = tables.find((it) => it.number === number);
    if (!table) {
      large?.panel.close();
      return panel.close();
    }
    panel.draw([table, solved], () => contents(table, shown));
    if (large) {
      const { marks } = (solved ?? table.notepads)[large.index];
      large.panel.draw(marks, () => drawnNotepad(looks, marks));
    }
  };
  /** @param {number} number */
  const open = (number) => {
    const panel = openGrownUpsPanel(say("class.table", { number }), () => (onShow = undefined));
    panel.element.classList.add("class-table");
    onShow = { number, panel };
    draw();
  };
  /** @param {OnShow} shown @param {number} index */
  const enlarge = (shown, index) => {
    const title = say("class.table", { number: shown.number });
    shown.large = { index, panel: openGrownUpsPanel(title, () => (shown.large = undefined)) };
    shown.large.panel.element.classList.add("large-notepad");
    draw();
  };
  /** @param {Standing} table @param {OnShow} shown */
  const gameChoices = ({ code }, shown) => {
    /** @param {string} game */
    const choose = async (game) => {
      const wanted = game === "solved";
      shown.solved = wanted
        ? (await api("GET", `/class/tables/${code}/solved`)).notepads
        : undefined;
      draw();
    };
    return choices({
      key: "game",
      label: say("class.which-game"),
      chosen: shown.solved ? "solved" : "playing",
      options: [
        { value: "solved", label: say("class.game-solved"), icon: STATUS_PICTURES.done },
        { value: "playing", label: say("class.game-playing"), icon: STATUS_PICTURES.playing },
      ],
      onChoose: (game) => choose(game).catch(report),
    });
  };
  /** @param {Standing} table */
  const remove = async ({ number, code }) => {
    const words = { question: say("class.remove-question", { number }), yes: say("page.remove") };
    if (await confirm({ ...words, no: say("page.keep"), icon: "icon-remove" })) onRemove(code);
  };
  /** @param {Standing} table @param {OnShow} shown */
  const contents = (table, shown) => [
    h(
      "p.portrait-line",
      null,
      picture(STATUS_PICTURES[table.status]),
      say(`class.about-${table.status}`),
      table.round > 1 && ` ${say("class.round", { number: table.round })}`,
    ),
    (shown.solved || (table.round > 1 && table.status !== "done")) && gameChoices(table, shown),
    h(
      "div.pupils-notepads",
      null,
      (shown.solved ?? table.notepads).map((notepad, index) =>
        pupilsNotepad(
          looks,
          notepad,
          button({
            key: `enlarge ${index}`,
            label: say("class.enlarge"),
            icon: "icon-notepad",
            kind: "go",
            onTap: () => enlarge(shown, index),
          }),
        ),
      ),
    ),
    h(
      "div.buttons",
      null,
      !shown.solved &&
        button({
          key: "watch",
          label: say("class.watch"),
          icon: "icon-tv",
          onTap: () => go(`/t/${table.code}`),
        }),
      button({
        key: "remove",
        label: say("page.remove"),
        icon: "icon-remove",
        onTap: () => remove(table),
      }),
    ),
  ];
  return { open, draw };
}

/** @param {Looks} looks @param {PupilsNotepad["marks"]} marks */
function drawnNotepad(looks, marks) {
  const notepad = new Notepad(looks);
  notepad.draw(marks);
  return notepad.element;
}

/** @param {Looks} looks @param {PupilsNotepad} notepad @param {HTMLElement} enlarge */
function pupilsNotepad(looks, { characters, marks, slips }, enlarge) {
  const whose = characters.map((id) => looks.get("characters", id));
  return h(
    "div",
    null,
    h(
      "p.whose",
      { role: "img", "aria-label": whose.map(({ name }) => name).join(", ") },
      whose.map((look) => picture(look.picture)),
    ),
    drawnNotepad(looks, marks),
    h("div.buttons", null, enlarge),
    ["wrong", "missed"].map((kind) => {
      const these = slips.filter(({ slip }) => slip === kind);
      const list = these.map((it) => looks.onNotepad(it.picture).name).join(", ");
      return list && h("p.problem", null, say(`class.slip-${kind}`, { list }));
    }),
  );
}
