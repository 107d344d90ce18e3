// What the play screen asks for just now: a line for the guide, what can be tapped, and what glows.
// On a shared screen all of it is public.

import type { Target } from "../../board/board.tsx";
import { describeSpace } from "../../board/describe.ts";
import type { Gaps } from "../../language/language.ts";
import { say, utter } from "../../lib/text.ts";
import type { Line } from "../../parts/guide.tsx";
import {
  deskOf,
  isAsked,
  isOpen,
  isShared,
  myMove,
  secretOf,
  turnOf,
  wantsHelp,
} from "../../table/facts.ts";
import type { Instruction } from "../../table/state.ts";
import { characterAt, type GameView, isMouse, playerOf } from "../table/view.ts";
import { ask, missLine, type Prompt } from "./asking.ts";
import { instruct, movesOn, teaching } from "./instructions.ts";
import * as narrate from "./narration.ts";
import { beatLineAtPace } from "./pace.ts";

export interface Moment extends Prompt {
  line: Line;
  /** What is said aloud, if the line is a secret that others might hear. */
  spoken?: Line;
  /** A target's key is its action, or `pawn ID` to choose a pawn. */
  targets?: Target[];
  /** Whether the turn ends by itself once the line has been said. */
  passes?: boolean;
  /** The big button. */
  main?: "roll" | "end" | "look" | "skip-to-end" | "give-up" | "come-back" | "stand-in";
}

export function momentOf(view: GameView): Moment {
  const [{ shown, game }, secret, seat] = [view, secretOf(view), myMove(view)];
  if (secret) return { line: narrate.takeALook(view, secret.seat), next: ["look"], main: "look" };
  if (shown.finishing) {
    const { seat, may_accuse, options, lifted } = shown.finishing;
    const [line, next] = [narrate.goOn(view, seat, may_accuse), may_accuse ? ["accuse"] : options];
    return { line, next, targets: peekTargets(view, lifted), main: "give-up" };
  }
  if (shown.computers_only && shown.has_a_say) {
    const line = beatLineAtPace(view) ?? narrate.turn(view, game.to_move ?? 0);
    return { line, next: ["show-answer"], main: "skip-to-end" };
  }
  if (seat === null) return waiting(view);
  const choice = askWhere(view, seat, choose(view, seat));
  const spoken = shown.may_speak_secrets ? undefined : choice.line;
  return isShared(view) ? choice : { ...choice, ...advice(view, seat, choice), spoken };
}

function waiting(view: GameView): Moment {
  const [{ seats }, mover, beat] = [view.shown, view.game.to_move ?? 0, beatLineAtPace(view)];
  const { away, mine, may_autopilot, autopilot } = seats[mover];
  const line =
    beat ??
    (away && !autopilot
      ? narrate.about(view, "guide.away", mover, ["icon-moon"])
      : narrate.turn(view, mover));
  const handedOver = seats.findIndex((seat) => seat.mine && seat.autopilot);
  if (handedOver < 0)
    return { line, main: may_autopilot && !mine && !beat ? "stand-in" : undefined };
  // Someone who still plays here would follow the glow, and call back a player who has gone.
  if (seats.some((seat) => seat.played_here)) return { line, main: "come-back" };
  return { line: narrate.comeBack(view, handedOver), next: ["come-back"], main: "come-back" };
}

/** What a player alone at the screen is told from their own notepad. */
function advice(view: GameView, seat: number, choice: Moment): Partial<Moment> {
  const [{ game, hint }, desk] = [view, deskOf(view)];
  const { next = [], targets = [], question } = choice;
  if (game.may_accuse && desk?.answer && (wantsHelp(view, seat) || hint))
    return {
      line: narrate.sure(view, seat, desk.answer),
      next: ["accuse"],
      question: undefined,
      passes: false,
    };
  if (game.last_chance) return { line: narrate.lastChance() };
  if (hint) {
    // If another pawn has been chosen since, the way to the move is through its own pawn.
    const [verb, pawn] = hint.action.split(" ");
    const direct = verb !== "move" || targets.some(({ key }) => key === hint.action);
    const line = narrate.hinted(view.looks, hint);
    return {
      line,
      next: [direct ? hint.action : `pawn ${pawn}`],
      question: undefined,
      passes: false,
    };
  }
  if (isOpen(view, question) || missLine(view, question) || !wantsHelp(view, seat)) return {};
  const sought = next.map((key) => game.lifts[key] ?? "");
  const cleared = sought.length && sought.every((pawn) => desk?.notepad.hiding.includes(pawn));
  return cleared ? { line: narrate.stillHiding(view, sought[0]) } : {};
}

/** Makes a question of a choice in which some options are better. */
function askWhere(view: GameView, seat: number, choice: Moment): Moment {
  const { options, glow, steps } = view.game;
  if (glow.length === options.length) return choice;
  const whyNot = (action: string, tapped: boolean) => whyNotThere(view, action, tapped);
  const keys = choice.targets?.map(({ key }) => key) ?? [];
  const wrong = keys.filter((key) => options.includes(key) && !glow.includes(key));
  const leads = keys.filter((key) => !options.includes(key));
  const id = `where ${steps}`;
  const question = ask(view, { seat, kind: "where", id, right: glow, wrong, whyNot });
  const { pictures } = choice.line;
  const asking: Line = { ...utter("ladder.ask-where"), pictures, pose: "guide-think" };
  const line = missLine(view, question) ?? (isOpen(view, question) ? asking : choice.line);
  return { ...choice, question, leads, line };
}

function whyNotThere({ game, looks }: GameView, action: string, tapped: boolean): Line {
  const [verb, id] = action.split(" ");
  if (verb !== "move") {
    const piece = looks.piece(id);
    return { ...utter("ladder.miss-lifted", { piece }), pictures: [piece.picture, "icon-eye"] };
  }
  const [better] = game.glow;
  const space = looks.case.spaces.find((it) => it.id === better.split(" ")[2]);
  const sought = game.lifts[better] ?? space?.furniture;
  const aim = sought ? looks.piece(sought).picture : "space:white";
  const pictures = ["icon-walk", "icon-next", space?.kind ? aim : "icon-magnifier"];
  return { ...utter(tapped ? "ladder.miss-move" : "ladder.ask-where"), pictures };
}

function peekTargets({ shown, looks }: GameView, lifted: string[]): Target[] {
  return turnOf(shown).options.map((key) => {
    const piece = key.split(" ")[1];
    const words = lifted.includes(piece) ? "page.lift-again" : "page.lift";
    return { key, piece, label: say(words, { piece: looks.piece(piece).phrase }) };
  });
}

function instruction(
  view: GameView,
  seat: number,
  kind: Instruction,
  name: string = kind,
  gaps?: Gaps,
) {
  return instruct(view, seat, kind, words(view, seat, name, gaps));
}

function words(view: GameView, seat: number, name: string, gaps?: Gaps) {
  const count = Number(view.game.roll) || view.game.peeks_left;
  return teaching(name, { name: playerOf(view, seat), count, ...gaps });
}

function choose(view: GameView, seat: number): Moment {
  const { phase, roll, options, glow, lifted } = view.game;
  const good = wantsHelp(view, seat) ? glow : options;
  const portrait = characterAt(view, seat).picture;
  const peek = (line: Line, ...pictures: string[]) => ({
    line: { ...line, pictures },
    next: good,
    targets: peekTargets(view, lifted[seat]),
  });
  switch (phase) {
    case "roll":
      return {
        line: { ...toRoll(view, seat), pictures: [portrait] },
        next: ["roll"],
        main: "roll",
      };
    case "move":
      return chooseMove(view, seat, good);
    case "head-start":
      // On a shared screen its pieces are all picked first, then seen behind one curtain.
      return peek(
        words(view, seat, isShared(view) ? "head-start-pick" : phase),
        portrait,
        "icon-rocket",
      );
    case "peek-pawn":
      return peek(instruction(view, seat, phase), roll === "white" ? "die:white" : "space:white");
    case "peek-furniture":
      return peek(instruction(view, seat, phase), "die:yellow");
    default:
      return endTurn(view, seat);
  }
}

function toRoll(view: GameView, seat: number) {
  if (!view.shown.solo?.guided) return instruction(view, seat, "roll");
  return isMouse(view, seat) ? utter("guide.roll-for-mouse") : utter("guide.roll-after-mouse");
}

function endTurn(view: GameView, seat: number): Moment {
  const { last, last_chance } = view.game;
  const why = last?.action === "roll" ? "stuck" : last?.lifted ? "end" : "no-clue";
  if (movesOn(view, seat) && !last_chance)
    return {
      line: { ...teaching(`${why}-passes`), pictures: ["icon-next"] },
      passes: true,
      main: "end",
    };
  const line = { ...instruction(view, seat, "end", why), pictures: ["icon-next"] };
  return { line, next: ["end"], main: "end" };
}

/** Where any pawn may move, it is chosen first and its spaces are shown after. */
function chooseMove(view: GameView, seat: number, good: string[]): Moment {
  const [{ looks }, { options, roll }] = [view, view.game];
  const pawnsOf = (moves: string[]) => [...new Set(moves.map((move) => move.split(" ")[1]))];
  const pawns = pawnsOf(options);
  // If only one pawn would glow, it is chosen for her. She can still choose another.
  const worthChoosing = isAsked(view, seat, "where") ? pawns : pawnsOf(good);
  const chosen = view.pawn ?? (worthChoosing.length === 1 ? worthChoosing[0] : null);
  const moves = options.filter((move) => move.split(" ")[1] === chosen);
  const targets: Target[] = [
    ...moves.map((key) => {
      const space = key.split(" ")[2];
      return { key, space, label: say("page.go-to", { place: describeSpace(looks, space) }) };
    }),
    ...pawns
      .filter((piece) => piece !== chosen)
      .map((piece) => ({
        key: `pawn ${piece}`,
        piece,
        label: say("page.choose-pawn", { name: looks.piece(piece) }),
      })),
  ];
  const goodMoves = moves.filter((move) => good.includes(move));
  const next = goodMoves.length ? goodMoves : pawnsOf(good).map((piece) => `pawn ${piece}`);
  if (!chosen)
    return {
      line: { ...instruction(view, seat, "choose-pawn"), pictures: [`die:${roll}`] },
      next,
      targets,
    };
  const pawn = looks.piece(chosen);
  const name = pawn === characterAt(view, seat) ? "move" : "move-other";
  return {
    line: {
      ...instruction(view, seat, "move", name, { pawn }),
      pictures: [pawn.picture, "icon-walk"],
    },
    next,
    targets,
  };
}
