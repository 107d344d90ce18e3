// What the guide says about events, hints and being sure.

import type { GameEvent, Hint } from "../../host/types.ts";
import type { Gaps } from "../../language/language.ts";
import { say, utter } from "../../lib/text.ts";
import type { Line } from "../../parts/guide.tsx";
import type { Looks } from "../../pictures/looks.ts";
import { oneOf } from "../../pictures/names.ts";
import type { Beat } from "../../table/beats.ts";
import { deskOf, isAsked, isShared } from "../../table/facts.ts";
import { characterAt, type GameView, nameOf, playerOf, type TableView } from "../table/view.ts";

const UNKNOWN = ["somebody", "hidden:white", "hidden:yellow"];

/** What a wrong accusation costs, as a picture. */
export const PENALTY_PICTURES = {
  out: "icon-door",
  rest: "icon-moon",
  team: "icon-hourglass",
  none: "icon-heart",
};

/** A line about a player, whose portrait comes before `pictures`. */
export function about(
  view: TableView,
  key: string,
  seat: number,
  pictures: string[] = [],
  gaps: Gaps = {},
): Line {
  const speech = utter(key, { name: playerOf(view, seat), ...gaps });
  return { ...speech, pictures: [characterAt(view, seat).picture, ...pictures], aside: true };
}

export const turn = (view: TableView, seat: number) => about(view, "guide.turn", seat);

/** All that a computer does in its turn is one line, under which the pictures change. */
export function beatLine(view: GameView, beat: Beat): Line {
  const [line, { game, seats }] = [lineOfBeat(view, beat), view.queue[0]];
  const seat = game?.last?.seat ?? 0;
  if (!line.aside || !(seats[seat].bot || seats[seat].autopilot)) return line;
  const whole = turn(view, seat);
  const described = line.text === whole.text ? undefined : line.text;
  return { ...whole, pictures: line.pictures, described };
}

function lineOfBeat(view: GameView, { kind }: Beat): Line {
  const [{ looks }, table] = [view, view.queue[0]];
  const event = table.game?.last;
  if (kind === "opening" || !event)
    return { ...looks.question, pictures: ["somebody", "icon-question"], pose: "guide-think" };
  const { seat, action } = event;
  const [parts, lifted] = [action.split(" ").slice(1), looks.piece(event.lifted ?? "")];
  const own = characterAt(view, seat);
  switch (kind) {
    case "turn":
    case "roll":
      // A player who has just tapped the die needs no telling whose turn it is.
      return { ...turn(view, seat), ...(table.seats[seat].played_here && { phrases: [] }) };
    case "rolled":
      return rolled(view, event);
    case "hop":
    case "stop": {
      const pawn = looks.piece(parts[0]);
      if (pawn === own) return about(view, "guide.walks", seat, ["icon-walk"]);
      return about(view, "guide.moves", seat, ["icon-walk", pawn.picture], { pawn });
    }
    case "lift":
      if (lifted === own) return about(view, "guide.lifts-own", seat, ["icon-magnifier"]);
      return about(view, "guide.lifts", seat, ["icon-magnifier", lifted.picture], {
        piece: lifted,
      });
    case "team-sees": {
      const thing = looks.under(lifted.id, table.desk?.sightings[lifted.id] ?? "");
      const speech = utter("guide.team-sees", { piece: lifted, thing });
      return { ...speech, pictures: [lifted.picture, thing.picture] };
    }
    case "accuses": {
      const gaps = { name: playerOf(view, seat), answer: looks.answerSpeech(parts) };
      const pictures = picturesOf(looks, parts);
      return { ...utter("guide.accuses", gaps), pictures, pose: "guide-think" };
    }
    case "wrong": {
      const { penalty } = view.game;
      const line = about(view, `guide.wrong-${penalty}`, seat, [PENALTY_PICTURES[penalty]]);
      return { ...line, pose: "guide-oops", aside: false };
    }
  }
}

function rolled(view: TableView, { seat, roll }: GameEvent) {
  if (typeof roll !== "number") return about(view, `guide.rolled-${roll}`, seat, [`die:${roll}`]);
  return about(view, "guide.rolled", seat, [`die:${roll}`], { count: roll });
}

/** Before a secret is shown. */
export function takeALook(view: TableView, seat: number): Line {
  const [key, picture] = isShared(view) ? ["curtain", "icon-eyes-shut"] : ["look", "icon-eye"];
  return { ...about(view, `guide.${key}`, seat, [picture]), aside: false };
}

/** For a player whose seat the computer is playing. */
export const comeBack = (view: TableView, seat: number): Line => ({
  ...about(view, "guide.away", seat, ["detective"]),
  text: say("page.stand-in-here", { name: nameOf(view, seat) }),
  aside: false,
});

/** Why someone who is crossed off is still worth a look. */
export function stillHiding(view: TableView, pawn: string): Line {
  const [{ looks }, marks] = [view, deskOf(view)?.notepad.marks];
  const item = looks.piece(pawn);
  const open = looks.rows.white.filter(({ id }) => marks?.[`white/${id}`] !== "cross");
  return {
    ...utter("guide.still-hiding", { pawn: item, things: looks.kinds("white") }),
    pictures: [item.picture, "icon-magnifier", oneOf(open.map(({ picture }) => picture))],
  };
}

export function hinted(looks: Looks, { action, why, piece }: Hint): Line {
  const [verb, ...parts] = action.split(" ");
  const aim = piece ? looks.piece(piece) : null;
  const mover =
    verb === "move"
      ? [looks.piece(parts[0]).picture, "icon-walk"]
      : [{ roll: "die:3", end: "icon-next" }[verb] ?? "icon-hint"];
  const goal = why === "white-space" ? ["space:white"] : aim ? [aim.picture] : [];
  const pictures = verb === "accuse" ? picturesOf(looks, parts) : [...mover, ...goal];
  return { ...utter(`guide.hint-${why}`, { piece: aim ?? "" }), pictures };
}

/** A player who is asked for the accusation is not shown it. */
export function sure(view: TableView, seat: number, answer: string[]): Line {
  if (isAsked(view, seat, "accuse"))
    return { ...utter("ladder.ask-accuse"), pictures: UNKNOWN, pose: "guide-cheer" };
  return { ...utter("guide.sure"), pictures: picturesOf(view.looks, answer), pose: "guide-cheer" };
}

export const lastChance = (): Line => ({
  ...utter("ladder.last-chance"),
  pictures: ["icon-hourglass", "icon-accuse"],
  pose: "guide-think",
});

/** For a player who is finishing. */
export function goOn(view: TableView, seat: number, knows: boolean): Line {
  const pictures = [characterAt(view, seat).picture, knows ? "icon-accuse" : "icon-magnifier"];
  return { ...utter(knows ? "ladder.finish-name" : "ladder.finish-lift"), pictures };
}

const picturesOf = (looks: Looks, answer: string[]) =>
  looks.answer(answer).map(({ picture }) => picture);
