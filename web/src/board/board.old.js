// The live board: the mansion, long-lived pieces, and a button on whatever can be tapped.

/** @import { Look, Looks } from "../pictures/looks.ts" */
/** @import { Point } from "../types.js" */
import { h, redraw, restyle } from "../lib/dom.js";
import { animate } from "../lib/motion.ts";
import { say } from "../lib/text.ts";
import { inMood, picture } from "../pictures/art.js";
import { colourUnder } from "../pictures/bases.ts";
import { layOut, MARGIN } from "./layout.ts";
import { mansion } from "./mansion.old.js";

/**
 * Something on the board that can be tapped: a space or a piece.
 * @typedef {{key: string, label: string, space?: string, piece?: string}} Target
 */

/**
 * @typedef {object} Position
 * @property {Record<string, string>} positions
 * @property {string[]} [lifted] Pieces that have been looked under. The rest show a face-down clue.
 * @property {string} [me] The character of the player that the screen is for.
 * @property {string} [hinted] The key of the target that a hint names.
 * @property {string | null} [raised] The pawn that is about to move.
 * @property {string | null} [lifting] The piece that is being looked under.
 * @property {Target[]} [targets]
 */

/** A tap this near to the middle of a target counts, where a small screen makes cells smaller. */
const REACH_PX = 22;

export class Board {
  /** @param {Looks} looks @param {(key: string) => void} [onTap] */
  constructor(looks, onTap = () => {}) {
    this.looks = looks;
    this.onTap = onTap;
    this.layout = layOut(looks.case);
    /** Each piece's element. */
    this.pieces = new Map(looks.pieces.map((look) => [look.id, piece(look)]));
    this.targets = h("div.targets");
    const { columns, rows } = this.layout;
    const style = { "--columns": columns + 2 * MARGIN, "--rows": rows + 2 * MARGIN };
    this.element = h(
      "div.board-frame",
      { role: "group", "aria-label": say("page.board") },
      h(
        "div.board",
        { style, onclick: (/** @type {MouseEvent} */ event) => this.#nearMiss(event) },
        mansion(looks, this.layout),
        [...this.pieces.values()],
        this.targets,
      ),
    );
  }

  /** @param {Position} position */
  draw({ positions, lifted = [], me, hinted, lifting, raised = null, targets = [] }) {
    /** @param {string} id */
    const where = (id) => this.layout.furniture.get(id) ?? this.layout.space(positions[id]);
    for (const [id, element] of this.pieces) {
      const look = this.looks.piece(id);
      const { name } = look;
      const face = id === lifting ? inMood(look, "surprised") : look.picture;
      const figure = /** @type {Element} */ (element.firstElementChild);
      redraw(figure, face, () => [h("div.base"), picture(face)]);
      const place = this.describe(positions[id]);
      const at = place ? say("page.piece-at", { name, place }) : name;
      const label = me === id ? say("page.mine", { label: at }) : at;
      restyle(element, this.cell(where(id)));
      element.classList.toggle("lifted", lifted.includes(id));
      element.classList.toggle("me", me === id);
      element.classList.toggle("raised", raised === id);
      element.setAttribute("aria-label", lifted.includes(id) ? say("page.seen", { label }) : label);
    }
    /** @param {Target} target */
    const pointOf = ({ space, piece = "" }) => (space ? this.layout.space(space) : where(piece));
    redraw(this.targets, [targets, positions, raised, hinted, lifted, me], () =>
      targets.map((target) =>
        h(
          `button.target.cell.${target.space ? "on-space" : raised ? "on-piece.aside" : "on-piece"}`,
          {
            key: target.key,
            "aria-label": target.label,
            // Choosing another pawn would undo the last choice.
            "data-one-of": target.key.startsWith("pawn ") && "pawn",
            style: this.cell(pointOf(target)),
            onclick: () => this.onTap(target.key),
          },
          // These two are drawn again here, or the ring would cover them.
          target.piece && target.piece === me && picture("icon-me", "pin"),
          target.piece && !lifted.includes(target.piece) && unseen(this.looks.piece(target.piece)),
          target.key === hinted && picture("icon-hint", "bulb"),
        ),
      ),
    );
  }

  /** @param {MouseEvent} event */
  #nearMiss({ target, clientX, clientY }) {
    if (!(target instanceof Element) || !target.isConnected || target.closest("button")) return;
    const near = [...this.targets.querySelectorAll("button")].find((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const [dx, dy] = [x + width / 2 - clientX, y + height / 2 - clientY];
      return Math.max(Math.abs(dx), Math.abs(dy)) <= REACH_PX;
    });
    near?.click();
  }

  /** One step of a walk. @param {string} pawn @param {string} from @param {string} to @param {number} ms */
  hop(pawn, from, to, ms) {
    const element = this.pieces.get(pawn);
    const [a, b] = [this.layout.space(from), this.layout.space(to)];
    const [x, y] = [(a[0] - b[0]) * 100, (a[1] - b[1]) * 100];
    const arc = [`${x}%, ${y}%`, `${x / 2}%, ${y / 2 - 35}%`, "0, 0"];
    if (element) {
      restyle(element, this.cell(b));
      this.reveal(element);
    }
    return animate(
      element,
      arc.map((offset) => ({ transform: `translate(${offset})`, zIndex: 3 })),
      ms,
    );
  }

  /** A board too large for the screen scrolls; this brings a part of it into view. @param {Element} part */
  reveal(part) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.element;
    if (scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1) {
      part.scrollIntoView({ block: "center", inline: "center" });
    }
  }

  /** A space in words, for someone who cannot see it. @param {string | undefined} id */
  describe(id) {
    const space = this.looks.case.spaces.find((space) => space.id === id);
    if (!space) return "";
    const thing = this.looks.piece(space.furniture ?? "").phrase;
    const place = say(`page.space-${space.kind ?? "plain"}`, { id: space.id, thing });
    const room = this.layout.roomAt(this.layout.space(space.id));
    return room ? say("page.in-room", { place, room: this.looks.words.text(room.name) }) : place;
  }

  /** @param {Point} point */
  cell([x, y]) {
    return { "--x": x - this.layout.left + MARGIN, "--y": y - this.layout.top + MARGIN };
  }
}

/** The face-down clue on a piece that has not been lifted. @param {Look} look */
const unseen = (look) => picture(`hidden:${colourUnder(look)}`, "badge");

/** @param {Look} look */
function piece(look) {
  return h(
    `div.piece.cell.${look.row}`,
    { role: "img", "data-piece": look.id, style: { "--colour": look.colour } },
    h("div.figure"),
    unseen(look),
    look.row === "characters" && [picture("icon-me", "pin"), picture("icon-walk", "feet")],
  );
}
