// The live board: the mansion, its pieces, and a button on whatever can be tapped.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ToyData } from "../host/types.ts";
import { classes } from "../lib/classes.ts";
import { find } from "../lib/controls.ts";
import { animate } from "../lib/motion.ts";
import { say } from "../lib/text.ts";
import { colourUnder } from "../pictures/bases.ts";
import type { Point } from "../pictures/case.ts";
import type { Item, Looks } from "../pictures/looks.ts";
import { inMood } from "../pictures/names.ts";
import { Picture } from "../pictures/picture.tsx";
import { Toy, type ToyKit, useToyKit } from "../toys/toy.tsx";
import { describeSpace } from "./describe.ts";
import { cellOf, House, placed } from "./house.tsx";
import { layoutOf, MARGIN } from "./layout.ts";

/** Something on the board that can be tapped: a space or a piece. */
export interface Target {
  key: string;
  label: string;
  space?: string;
  piece?: string;
}

interface Props {
  looks: Looks;
  positions: Record<string, string>;
  /** Pieces that have been looked under. The rest show a face-down clue. */
  lifted?: string[];
  /** The character of the player that the screen is for. */
  me?: string;
  /** The key of the target that a hint names. */
  hinted?: string;
  /** The pawn that is about to move. */
  raised?: string | null;
  /** The piece that is being looked under. */
  lifting?: string | null;
  /** How long a pawn takes to hop to a new place, or the piece that is being lifted to tip. */
  motionMs?: number;
  /** The key of a target to scroll to, on a board that is too large for the screen. */
  reveal?: string;
  /** Spaces to show the ids of. */
  trail?: string[];
  targets?: Target[];
  onTap?: (key: string) => void;
  /** Whether its things are toys. None is while there are `targets`, so none takes a move's tap. */
  playful?: boolean;
  /** The piece that the others turn their eyes to. */
  watched?: string | null;
}

/** A tap this near to the middle of a target counts, where a small screen makes cells smaller. */
const REACH_PX = 22;
const TIP = [0, 1, 1, 0].map((up) => ({
  transform: `translateY(${-22 * up}%) rotate(${28 * up}deg)`,
}));

export function Board({ looks, positions, lifted = [], targets = [], ...props }: Props) {
  const {
    me,
    hinted,
    raised,
    lifting,
    motionMs = 0,
    reveal,
    trail,
    onTap,
    playful,
    watched,
  } = props;
  const kit = useToyKit(!!playful && !targets.length);
  const house = useMemo(() => <House looks={looks} kit={kit} />, [looks, kit]);
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (reveal && board.current) scrollTo(find(reveal, board.current));
  }, [reveal]);
  const layout = layoutOf(looks.case);
  const cell = (point: Point) => cellOf(looks, point);
  const where = (piece: string) => layout.furniture.get(piece) ?? layout.space(positions[piece]);
  const size = { "--columns": layout.columns + 2 * MARGIN, "--rows": layout.rows + 2 * MARGIN };
  return (
    <div class="board-frame" role="group" aria-label={say("page.board")}>
      <div
        ref={board}
        class={classes("board", looks.display.bedtime && "night")}
        style={size}
        onClick={tapNearest}
      >
        {house}
        {looks.pieces.map((item) => (
          <Piece
            key={item.id}
            item={item}
            at={cell(where(item.id))}
            place={describeSpace(looks, positions[item.id])}
            lifted={lifted.includes(item.id)}
            mine={me === item.id}
            raised={raised === item.id}
            lifting={lifting === item.id}
            motionMs={motionMs}
            glance={watched ? Math.sign(where(watched)[0] - where(item.id)[0]) : 0}
            kit={kit}
            toy={looks.display[item.row]?.[item.id]?.toy}
          />
        ))}
        {trail && (
          <div class="replay-trail" aria-hidden="true">
            {trail.map((space) => (
              <div class="cell" style={placed(cell(layout.space(space)))}>
                <span>{space}</span>
              </div>
            ))}
          </div>
        )}
        <div class="targets">
          {targets.map(({ key, label, space, piece = "" }) => (
            <button
              key={key}
              type="button"
              class={classes(
                "target cell",
                space ? "on-space" : "on-piece",
                !space && raised && "aside",
              )}
              data-key={key}
              aria-label={label}
              // Choosing another pawn would undo the last choice.
              data-one-of={key.startsWith("pawn ") ? "pawn" : undefined}
              style={placed(cell(space ? layout.space(space) : where(piece)))}
              onClick={() => onTap?.(key)}
            >
              {/* These two are drawn again here, or the ring would cover them. */}
              {piece === me && <Picture name="icon-me" class="pin" />}
              {!!piece && !lifted.includes(piece) && <Unseen item={looks.piece(piece)} />}
              {key === hinted && <Picture name="icon-hint" class="bulb" />}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}

interface PieceProps {
  item: Item;
  at: Point;
  place: string;
  lifted: boolean;
  mine: boolean;
  raised: boolean;
  lifting: boolean;
  motionMs: number;
  /** Where its eyes turn: -1 is left, and 1 right. */
  glance: number;
  kit?: ToyKit;
  toy?: ToyData;
}

function Piece({ item, at, place, lifted, mine, raised, lifting, motionMs, ...props }: PieceProps) {
  const { glance, kit, toy } = props;
  const element = useRef<HTMLDivElement>(null);
  const before = useRef(at);
  useLayoutEffect(() => {
    const [x, y] = [0, 1].map((axis) => (before.current[axis] - at[axis]) * 100);
    before.current = at;
    if (!x && !y) return;
    const arc = [`${x}%, ${y}%`, `${x / 2}%, ${y / 2 - 35}%`, "0, 0"];
    scrollTo(element.current);
    const hop = arc.map((offset) => ({ transform: `translate(${offset})` }));
    animate(element.current, hop, motionMs);
    // In the same animation, it would make the browser paint the board again for every frame.
    animate(element.current, [{ zIndex: 3 }, { zIndex: 3 }], motionMs);
  }, at);
  useLayoutEffect(() => {
    if (lifting) animate(element.current?.firstElementChild, TIP, motionMs);
  }, [lifting]);
  const named = place ? say("page.piece-at", { name: item.name, place }) : item.name;
  const label = mine ? say("page.mine", { label: named }) : named;
  return (
    <div
      ref={element}
      class={classes("piece cell", item.row, lifted && "lifted", mine && "me", raised && "raised")}
      role="img"
      aria-label={lifted ? say("page.seen", { label }) : label}
      data-piece={item.id}
      style={{
        "--colour": item.colour,
        "--glance": item.row === "characters" ? glance : 0,
        ...placed(at),
      }}
    >
      <div class="figure">
        <div class="base" />
        <Toy name={item.picture} kit={kit} toy={toy}>
          <Picture name={lifting ? inMood(item, "surprised") : item.picture} />
        </Toy>
      </div>
      <Unseen item={item} />
      {item.row === "characters" && (
        <>
          <Picture name="icon-me" class="pin" />
          <Picture name="icon-walk" class="feet" />
        </>
      )}
    </div>
  );
}

/** The face-down clue on a piece that has not been lifted. */
const Unseen = ({ item }: { item: Item }) => (
  <Picture name={`hidden:${colourUnder(item)}`} class="badge" />
);

function tapNearest({
  target,
  currentTarget,
  clientX,
  clientY,
}: MouseEvent & { currentTarget: Element }) {
  if (!(target instanceof Element) || !target.isConnected || target.closest("button")) return;
  const near = [...currentTarget.querySelectorAll("button")].find((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const [dx, dy] = [x + width / 2 - clientX, y + height / 2 - clientY];
    return Math.max(Math.abs(dx), Math.abs(dy)) <= REACH_PX;
  });
  near?.click();
}

function scrollTo(part: Element | null) {
  const frame = part?.closest(".board-frame");
  if (
    frame &&
    (frame.scrollWidth > frame.clientWidth + 1 || frame.scrollHeight > frame.clientHeight + 1)
  ) {
    part?.scrollIntoView({ block: "center", inline: "center" });
  }
}
