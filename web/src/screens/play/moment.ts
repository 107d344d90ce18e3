// What the play screen asks for just now: a line for the guide, what can be tapped, and what glows.
// On a shared screen all of it is public.

import type { Target } from "../../board/board.tsx";
import { describeSpace } from "../../board/describe.ts";
import type { Gaps, Speech } from "../../language/language.ts";
import { say, utter } from "../../lib/text.ts";
import type { Line } from "../../parts/guide.tsx";
import {
  deskOf,
  isOpen,
  isShared,
  myMove,
  secretOf,
  turnOf,
  wantsHelp,
} from "../../table/facts.ts";
import { type GameView, lookOfSeat, playerOf } from "../table/view.ts";
import { ask, missLine, type Prompt } from "./asking.ts";
import * as narrate from "./narration.ts";
import { beatLineAtPace } from "./pace.ts";

export interface Moment extends Prompt {
  line: Line;
  /** What is said aloud, if the line is a secret that others might hear. */
  spoken?: Speech;
  /** A target's key is its action, or `pawn ID` to choose a pawn. */
  targets?: Target[];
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
    return { line: narrate.sure(view, seat, desk.answer), next: ["accuse"], question: undefined };
  if (game.last_chance) return { line: narrate.lastChance() };
  if (hint) {
    // If another pawn has been chosen since, the way to the move is through its own pawn.
    const [verb, pawn] = hint.action.split(" ");
    const direct = verb !== "move" || targets.some(({ key }) => key === hint.action);
    const line = narrate.hinted(view.looks, hint);
    return { line, next: [direct ? hint.action : `pawn ${pawn}`], question: undefined };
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
  const whyNot = (action: string) => whyNotThere(view, action);
  const question = ask(view, { seat, kind: "where", id: `where ${steps}`, right: glow, whyNot });
  const asking: Line = { ...choice.line, ...utter("ladder.ask-where"), pose: "guide-think" };
  const line = missLine(view, question) ?? (isOpen(view, question) ? asking : choice.line);
  return { ...choice, question, line };
}

function whyNotThere({ game, looks }: GameView, action: string): Line {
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
  return { ...utter("ladder.miss-move"), pictures };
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
  name: string,
  pictures: string[],
  gaps?: Gaps,
): Line {
  const count = Number(view.game.roll) || view.game.peeks_left;
  return {
    ...utter(narrate.teaching(name), { name: playerOf(view, seat), count, ...gaps }),
    pictures,
  };
}

function choose(view: GameView, seat: number): Moment {
  const { phase, roll, options, glow, last, lifted } = view.game;
  const good = wantsHelp(view, seat) ? glow : options;
  const portrait = lookOfSeat(view, seat).picture;
  const line = (name: string, ...pictures: string[]) => instruction(view, seat, name, pictures);
  const peek = (line: Line) => ({ line, next: good, targets: peekTargets(view, lifted[seat]) });
  switch (phase) {
    case "roll":
      return { line: line("roll", portrait), next: ["roll"], main: "roll" };
    case "move":
      return chooseMove(view, seat, good);
    case "head-start":
      // On a shared screen its pieces are all picked first, then seen behind one curtain.
      return peek(line(isShared(view) ? "head-start-pick" : phase, portrait, "icon-rocket"));
    case "peek-pawn":
      return peek(line(phase, roll === "white" ? "die:white" : "space:white"));
    case "peek-furniture":
      return peek(line(phase, "die:yellow"));
    default: {
      const why = last?.action === "roll" ? "stuck" : last?.lifted ? "end" : "no-clue";
      return { line: line(why, "icon-next"), next: ["end"], main: "end" };
    }
  }
}

/** Where any pawn may move, it is chosen first and its spaces are shown after. */
function chooseMove(view: GameView, seat: number, good: string[]): Moment {
  const [{ looks }, { options, roll }] = [view, view.game];
  const pawnsOf = (moves: string[]) => [...new Set(moves.map((move) => move.split(" ")[1]))];
  const pawns = pawnsOf(options);
  const chosen = pawns.length === 1 ? pawns[0] : view.pawn;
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
    return { line: instruction(view, seat, "choose-pawn", [`die:${roll}`]), next, targets };
  const pawn = looks.piece(chosen);
  const name = pawn === lookOfSeat(view, seat) ? "move" : "move-other";
  return {
    line: instruction(view, seat, name, [pawn.picture, "icon-walk"], { pawn }),
    next,
    targets,
  };
}
