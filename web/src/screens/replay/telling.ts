// One step of a recorded game, as a picture and in words.

import type { ReplayedGame, ReplayStep } from "../../host/types.ts";
import { say } from "../../lib/text.ts";
import type { Looks } from "../../pictures/looks.ts";

export function tell(
  looks: Looks,
  game: ReplayedGame,
  step: ReplayStep | null,
  secrets: boolean,
): { icon: string; words: string[] } {
  const player = looks.piece(game.players[step?.seat ?? 0]);
  const who = player;
  if (!step) return { icon: player.picture, words: [say("replay.starts", { who })] };
  if (step.roll) {
    const face = typeof step.roll === "number" ? step.roll : say(`replay.${step.roll}`);
    return { icon: `die:${step.roll}`, words: [say("replay.rolls", { who, face })] };
  }
  if (step.accusation) {
    const [accused, white, yellow] = looks.answer(step.accusation).map((item) => item.name);
    const gaps = { who, accused, white, yellow };
    return {
      icon: step.correct ? "icon-trophy" : "icon-no",
      words: [say(step.correct ? "replay.right" : "replay.wrong", gaps)],
    };
  }
  const words = [];
  let icon = player.picture;
  if (step.pawn && step.route) {
    const [origin, end] = [step.route[0], step.route[step.route.length - 1]];
    const gaps = { who, pawn: looks.piece(step.pawn), origin, end };
    words.push(say(step.pawn === player.id ? "replay.walks" : "replay.moves", gaps));
  }
  if (step.lifted && step.under) {
    const [piece, found] = [looks.piece(step.lifted), looks.under(step.lifted, step.under)];
    const gaps = { who, piece: piece.phrase, thing: found.phrase };
    words.push(say(secrets ? "replay.finds" : "replay.looks", gaps));
    icon = secrets ? found.picture : piece.picture;
  }
  return { icon, words };
}

/** What is said after the last step. */
export function ending(looks: Looks, { outcome, answer, players }: ReplayedGame) {
  if (!outcome || !answer) return [say("replay.unfinished")];
  const [first, second] = outcome.winners.map((seat) => looks.piece(players[seat]));
  const key = second ? "team-wins" : first ? "wins" : "team-loses";
  return [say(`replay.${key}`, { who: first }), looks.answerSentence(answer)];
}
