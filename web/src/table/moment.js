// What the play screen asks for just now: a line for the guide, what can be tapped, and what glows.
// On a shared screen `store.desk` and `store.hint` are empty here, so all of it is public.

/** @import { Target } from "../board/board.old.js" */
/** @import { Line, Speech } from "../types.js" */
import { settings } from "../lib/saved.ts";
import { canSay, say, utter } from "../lib/text.ts";
import { ask, isOpen, missLine } from "./asking.js";
import { game, isShared, lookOfSeat, myMove, playerOf, wantsHelp } from "./facts.js";
import { about, goOn, hinted, lastChance, stillHiding, sure, turn } from "./narration.js";
import { store } from "./store.js";

/**
 * @typedef {object} Moment
 * @property {Line} line
 * @property {Speech} [spoken] What is said aloud, if the line is a secret that others might hear.
 * @property {string[]} [next] The keys of the controls that glow.
 * @property {import("./asking.js").Question} [question] While it is open, `next` does not glow.
 * @property {Target[]} [targets] A target's key is its action, or `pawn ID` to choose a pawn.
 * @property {"roll" | "end" | "look" | "finish" | "come-back" | "stand-in"} [main] The big button.
 */

/** @param {(space: string) => string} describe @returns {Moment} */
export function moment(describe) {
  const { beat, secret, shown } = store;
  const mover = game().to_move ?? 0;
  if (secret) return { line: lookLine(secret.seat), next: ["look"], main: "look" };
  if (shown.computers_only && shown.has_a_say) {
    return { line: beat ?? turn(mover), next: ["show-answer"], main: "finish" };
  }
  const seat = myMove();
  if (seat === null) return waiting(mover);
  if (game().finishing) {
    const next = game().may_accuse ? ["accuse"] : game().glow;
    return { line: goOn(seat), next, targets: peekTargets(seat) };
  }
  const choice = askWhere(seat, choose(seat, describe));
  const spoken = shown.may_speak_secrets ? undefined : choice.line;
  return isShared() ? choice : { ...choice, ...advice(seat, choice), spoken };
}

/** The teaching form of a line, in someone's first game, if it has one. @param {string} name */
export function teaching(name) {
  return !settings().taught && canSay(`teach.${name}`) ? `teach.${name}` : `guide.${name}`;
}

/** @param {number} seat @returns {Line} */
export function lookLine(seat) {
  const [key, picture] = isShared()
    ? ["guide.curtain", "icon-eyes-shut"]
    : ["guide.look", "icon-eye"];
  return { ...about(key, seat, [picture]), aside: false };
}

/** @param {number} mover @returns {Moment} */
function waiting(mover) {
  const { seats } = store.shown;
  const { away, mine, may_autopilot, autopilot } = seats[mover];
  const line =
    store.beat ?? (away && !autopilot ? about("guide.away", mover, ["icon-moon"]) : turn(mover));
  if (seats.some((seat) => seat.mine && seat.autopilot)) return { line, main: "come-back" };
  if (may_autopilot && !mine && !store.beat) return { line, main: "stand-in" };
  return { line };
}

/**
 * What a player alone at the screen is told from their own notepad.
 * @param {number} seat @param {Moment} choice @returns {Partial<Moment>}
 */
function advice(seat, { next = [], targets = [], question }) {
  const { desk, hint } = store;
  if (game().may_accuse && desk?.answer && (wantsHelp(seat) || hint)) {
    return { line: sure(seat, desk.answer), next: ["accuse"], question: undefined };
  }
  if (game().last_chance) return { line: lastChance() };
  if (hint) {
    // If another pawn has been chosen since, the way to the move is through its own pawn.
    const [verb, pawn] = hint.action.split(" ");
    const direct = verb !== "move" || targets.some(({ key }) => key === hint.action);
    return {
      line: hinted(hint),
      next: [direct ? hint.action : `pawn ${pawn}`],
      question: undefined,
    };
  }
  if (isOpen(question) || missLine(question)) return {};
  const sought = next.map((key) => game().lifts[key] ?? "");
  const hiding = desk?.notepad.hiding ?? [];
  if (wantsHelp(seat) && sought.length && sought.every((pawn) => hiding.includes(pawn)))
    return { line: stillHiding(sought[0]) };
  return {};
}

/** Makes a question of a choice in which some options are better. @param {number} seat @param {Moment} choice @returns {Moment} */
function askWhere(seat, choice) {
  const { options, glow, steps } = game();
  if (glow.length === options.length) return choice;
  const question = ask({ seat, kind: "where", id: `where ${steps}`, right: glow, whyNot });
  const asking = {
    ...choice.line,
    ...utter("ladder.ask-where"),
    pose: /** @type {const} */ ("guide-think"),
  };
  return {
    ...choice,
    question,
    line: missLine(question) ?? (isOpen(question) ? asking : choice.line),
  };
}

/** @param {string} action @returns {Line} */
function whyNot(action) {
  const [verb, piece] = action.split(" ");
  if (verb === "move") {
    const better = game().glow[0];
    const space = store.looks.case.spaces.find(({ id }) => id === better.split(" ")[2]);
    const sought = game().lifts[better] ?? space?.furniture;
    const aim = sought ? store.looks.piece(sought).picture : "space:white";
    return {
      ...utter("ladder.miss-move"),
      pictures: ["icon-walk", "icon-next", space?.kind ? aim : "icon-magnifier"],
    };
  }
  const look = store.looks.piece(piece);
  return { ...utter("ladder.miss-lifted", { piece: look }), pictures: [look.picture, "icon-eye"] };
}

/** @param {number} seat @returns {Target[]} */
function peekTargets(seat) {
  return game().options.map((key) => {
    const piece = key.split(" ")[1];
    const label = say(game().lifted[seat].includes(piece) ? "page.lift-again" : "page.lift", {
      piece: store.looks.piece(piece).phrase,
    });
    return { key, piece, label };
  });
}

/** @param {number} seat @param {(space: string) => string} describe @returns {Moment} */
function choose(seat, describe) {
  const { phase, roll, options, glow, peeks_left, last } = game();
  const good = wantsHelp(seat) ? glow : options;
  const portrait = lookOfSeat(seat).picture;
  /** @param {string} name @param {string[]} pictures @returns {Line} */
  const line = (name, pictures, gaps = {}) => ({
    ...utter(teaching(name), { name: playerOf(seat), count: Number(roll) || peeks_left, ...gaps }),
    pictures,
  });
  if (phase === "roll") return { line: line("roll", [portrait]), next: ["roll"], main: "roll" };
  if (phase === "end") {
    const why = last?.action === "roll" ? "stuck" : last?.lifted ? "end" : "no-clue";
    return { line: line(why, ["icon-next"]), next: ["end"], main: "end" };
  }
  if (phase === "move") return chooseMove(seat, good, describe, line);
  const pictures =
    phase === "head-start"
      ? [portrait, "icon-rocket"]
      : [`die:${phase === "peek-pawn" ? "white" : "yellow"}`];
  if (phase === "peek-pawn" && roll !== "white") pictures[0] = "space:white";
  // On a shared screen a head start's pieces are all picked first, then seen behind one curtain.
  const name = phase === "head-start" && isShared() ? "head-start-pick" : phase;
  return { line: line(name, pictures), next: good, targets: peekTargets(seat) };
}

/**
 * Where any pawn may move, it is chosen first and its spaces are shown after.
 * @param {number} seat @param {string[]} good @param {(space: string) => string} describe
 * @param {(name: string, pictures: string[], gaps?: object) => Line} line
 * @returns {Moment}
 */
function chooseMove(seat, good, describe, line) {
  const { options, roll } = game();
  const { looks } = store;
  /** @param {string[]} moves */
  const pawnsOf = (moves) => [...new Set(moves.map((move) => move.split(" ")[1]))];
  const pawns = pawnsOf(options);
  const pawn = pawns.length === 1 ? pawns[0] : store.pawn;
  const spaces = options.filter((move) => move.split(" ")[1] === pawn);
  /** @type {Target[]} */
  const targets = [
    ...spaces.map((key) => {
      const space = key.split(" ")[2];
      return { key, space, label: say("page.go-to", { place: describe(space) }) };
    }),
    ...pawns
      .filter((piece) => piece !== pawn)
      .map((piece) => ({
        key: `pawn ${piece}`,
        piece,
        label: say("page.choose-pawn", { name: looks.piece(piece) }),
      })),
  ];
  const goodSpaces = spaces.filter((move) => good.includes(move));
  const next = goodSpaces.length ? goodSpaces : pawnsOf(good).map((piece) => `pawn ${piece}`);
  if (!pawn) return { line: line("choose-pawn", [`die:${roll}`]), next, targets };
  const look = looks.piece(pawn);
  const name = look === lookOfSeat(seat) ? "move" : "move-other";
  return { line: line(name, [look.picture, "icon-walk"], { pawn: look }), next, targets };
}
