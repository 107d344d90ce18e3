import { describe, expect, test } from "vitest";
import sample from "../../../tests/samples/game-memory-format-1.json?raw";
import type { FinishingTurn, Scene, TableMessage } from "../host/types.ts";
import { ASKED, type HelpStage, NARROWED, REPEATED, SHOWN } from "../lib/help.ts";
import { beatsOf } from "./beats.ts";
import {
  deskOf,
  helpWith,
  isOpen,
  isShared,
  missedKey,
  myMove,
  screenOf,
  secretOf,
} from "./facts.ts";
import { arrive, reduce, toStore } from "./reduce.ts";
import { desk, ELSEWHERE, event, peek, seat, table } from "./sample-tables.ts";
import { type Heard, NO_MEMORY, type TableEvent, type TableState } from "./state.ts";

const heard = (table: TableMessage, more: Partial<Heard> = {}): Heard => ({
  type: "heard",
  table,
  memory: NO_MEMORY,
  wantsStory: false,
  ...more,
});
const after = (state: TableState, ...events: TableEvent[]) => events.reduce(reduce, state);
const at = (table: TableMessage) => arrive(heard(table));
const reloaded = (state: TableState) => arrive(heard(state.latest, { memory: toStore(state) }));

const [BEAT, CLOSE]: TableEvent[] = [{ type: "beat-over" }, { type: "card-closed" }];
const OPEN_ACCUSE: TableEvent = { type: "card-opened", kind: "accuse", seat: 0 };
const PICK: TableEvent = { type: "picked", seat: 0, picks: ["plum", "ball", "1:00"] };
const MARK: TableEvent = {
  type: "marked",
  desk: desk({ own_marks: { "white/ball": "cross" } }),
  undo: [["white/ball", null]],
};

const peeked = (steps: number, changes?: Partial<TableMessage>) =>
  table(
    steps,
    { phase: "end", looks: [peek(steps)], last: event(0, "peek piano", { lifted: "piano" }) },
    changes,
  );
const itRolled = (steps: number, scene?: Partial<Scene>) =>
  table(steps, { to_move: 1, roll: 2, last: event(1, "roll", { roll: 2 }), ...scene });

function kindsShown(from: TableState) {
  const kinds = [];
  for (let state = from; state.beats.length; state = reduce(state, BEAT))
    kinds.push(state.beats[0].kind);
  return kinds;
}

describe("showing the game", () => {
  const walked = table(2, {
    to_move: 1,
    last: event(1, "move mustard b", { route: ["a", "b"], lifted: "piano" }),
  });
  const ended = table(3, { last: event(1, "end") });
  const behind = after(
    at(table(0, { to_move: 1 })),
    ...[itRolled(1), walked, ended].map((it) => heard(it)),
  );

  test("a computer's turn is shown a beat at a time, and only then is it her move", () => {
    const kinds = kindsShown(behind);
    expect(kinds).toEqual(["turn", "roll", "rolled", "hop", "hop", "stop", "lift"]);
    expect([myMove(behind), myMove(after(behind, ...kinds.map(() => BEAT)))]).toEqual([null, 0]);
  });

  test("only the last beat of a computer's turn waits for its one line", () => {
    const beats = [itRolled(1), walked].flatMap(beatsOf);
    expect(beats.filter(({ heardOut }) => heardOut)).toEqual(beats.slice(-1));
  });

  test("a tap skips one turn, and Show the answer skips them all", () => {
    const further = after(behind, heard(itRolled(4)));
    const skipped = after(further, { type: "skipped", until: "turn" });
    expect([skipped.shown, skipped.beats.length]).toEqual([ended, 3]);
    expect(after(further, { type: "skipped", until: "game" }).shown.game?.steps).toBe(4);
  });

  test("a tap with nothing to skip does not skip what comes next", () => {
    const state = after(at(table(0)), { type: "skipped", until: "turn" }, heard(itRolled(1)));
    expect(kindsShown(state)).toEqual(["turn", "roll", "rolled"]);
  });

  test("after a gap the latest is shown at once", () => {
    const state = after(behind, heard(table(9)));
    expect([state.shown.game?.steps, state.beats, state.queue]).toEqual([9, [], []]);
  });

  test("the game waits for the story, which is told once", () => {
    const telling = after(arrive(heard(table(0), { wantsStory: true })), heard(itRolled(1)));
    expect([telling.story, telling.beats]).toEqual([true, []]);
    const told = after(telling, { type: "story-over" });
    expect(told.beats).toHaveLength(3);
    expect(arrive(heard(table(1), { wantsStory: true, memory: toStore(told) })).story).toBe(false);
  });
});

describe("a secret", () => {
  const looks = [peek(1, "head-start")];
  const headStart = after(at(table(1, { to_move: 1, looks })), heard(itRolled(2, { looks })));

  test("opens by itself, holds the game until it is put away, and outlasts a reload until then", () => {
    expect([headStart.card?.kind, headStart.beats]).toEqual(["clue", []]);
    expect(reloaded(headStart).card?.kind).toBe("clue");
    const closed = after(headStart, CLOSE);
    expect([closed.card, closed.beats.length, reloaded(closed).card]).toEqual([null, 3, null]);
  });

  test("can be opened again if its piece was never tipped", () => {
    const state = after(at(table(1, { phase: "end", looks: [peek(1, "move")] })), CLOSE);
    expect([state.card, secretOf(state)?.kind]).toEqual([null, "clue"]);
  });

  test("goes with its seat to another device", () => {
    const [here, gone] = [
      peeked(4),
      peeked(4, { seats: [seat(ELSEWHERE), seat(ELSEWHERE)], desk: null }),
    ];
    expect(after(at(gone), heard({ ...here, version: 5 })).card?.kind).toBe("clue");
    expect(after(at(here), heard({ ...gone, version: 5 })).card).toBeNull();
  });
});

describe("a shared screen", () => {
  const rivals = { shared: true, desk: null, seats: [seat(), seat()] };
  const hint = { action: "end", why: "end", piece: null } as const;
  const asked = after(at(peeked(2, rivals)), { type: "card-opened", kind: "clue", seat: 0 });
  const answer: TableEvent = { type: "curtain-opened", seat: 0, desk: desk(), hint };
  const open = after(asked, answer);

  test.each<[string, TableState]>([
    ["before the curtain opens", asked],
    ["once the card is closed", after(open, CLOSE)],
    [
      "once the turn has passed",
      after(open, heard(table(3, { to_move: 1, last: event(0, "end") }, rivals))),
    ],
    ["after a reload", reloaded(open)],
    ["if the desk comes after the card was closed", after(asked, CLOSE, answer)],
    ["if marks come after the card was closed", after(open, CLOSE, MARK)],
    ["on another player's card", after(open, { type: "card-opened", kind: "notepad", seat: 1 })],
  ])("holds no desk %s", (_, state) => {
    expect([deskOf(open), deskOf(state)]).toEqual([desk(), null]);
  });

  test("forgets a hint with its card", () => {
    expect([open.hint, after(open, CLOSE).hint]).toEqual([hint, null]);
  });

  test("stays covered when a rival has moved away, until the notepad is asked for", () => {
    const alone = after(at(table(0, {}, rivals)), heard(table(0)));
    const opened = after(alone, { type: "card-opened", kind: "notepad", seat: 0 }, answer);
    expect([alone, reloaded(alone), opened].map(isShared)).toEqual([true, true, false]);
  });
});

describe("picks and Undo", () => {
  const picked = after(at(table(0)), OPEN_ACCUSE, PICK);

  test("picks outlast a reload and the wait for an answer, but not going back", () => {
    expect(reloaded(picked).memory.picks[0]).toHaveLength(3);
    expect(
      after(picked, { type: "played", action: "accuse plum ball 1:00" }).memory.picks[0],
    ).toHaveLength(3);
    expect(after(picked, CLOSE, OPEN_ACCUSE).memory.picks).toEqual({});
    expect(after(at(peeked(2)), OPEN_ACCUSE, PICK, CLOSE, OPEN_ACCUSE).memory.picks).toEqual({});
  });

  test("Undo reaches from a clue to its notepad, and not to the next clue", () => {
    const marked = after(at(peeked(2)), MARK, { type: "card-opened", kind: "notepad", seat: 0 });
    expect([marked.memory.undo[0].length, marked.shown.desk?.own_marks]).toEqual([
      1,
      { "white/ball": "cross" },
    ]);
    const next = after(marked, heard(peeked(3)));
    expect([next.card?.kind, next.memory.undo]).toEqual(["clue", {}]);
  });

  test("the card and picks that the first release stored open again", () => {
    const memory = { ...NO_MEMORY, ...JSON.parse(sample)[0] };
    const state = arrive(heard(table(1), { memory }));
    expect([state.card?.kind, state.memory.picks[0]]).toEqual(["accuse", ["plum", "ball", ""]]);
  });
});

describe("a question", () => {
  const question = { seat: 0, kind: "where", id: "where 0" } as const;
  const RIGHT: TableEvent = { type: "tried", question, right: true, missed: null };
  const wrong = (missed: string): TableEvent => ({ type: "tried", question, right: false, missed });
  const help = (stage: HelpStage, fades: string | null = null): TableEvent => ({
    type: "helped",
    question,
    stage,
    fades,
  });
  const [asked, WAITING] = [at(table(0)), [help(REPEATED), help(NARROWED, "peek desk")]];
  const counted = (...events: TableEvent[]) =>
    after(asked, ...events).memory.tries[0]?.[question.id].unaided;

  test("counts only her first try, and never counts waiting as a miss", () => {
    expect(counted(RIGHT)).toBe(true);
    expect(counted(wrong("peek desk"), RIGHT)).toBe(false);
    expect(counted(...WAITING)).toBe(undefined);
    expect(counted(...WAITING, RIGHT)).toBe(true);
    expect(counted(...WAITING, help(SHOWN), RIGHT)).toBe(null);
    expect(counted(...WAITING, help(SHOWN), wrong("peek chair"))).toBe(null);
  });

  test("stays open after one miss, whose reason is given, and not after two", () => {
    const once = after(asked, wrong("peek desk"));
    expect([isOpen(once, question), missedKey(once, question)]).toEqual([true, "peek desk"]);
    expect(missedKey(after(once, RIGHT), question)).toBe(undefined);
    const twice = after(once, wrong("peek chair"));
    expect([isOpen(twice, question), helpWith(twice, question).faded]).toEqual([
      false,
      ["peek desk", "peek chair"],
    ]);
  });

  test("keeps its help through a reload, and never takes any back", () => {
    const state = after(reloaded(after(asked, ...WAITING)), help(ASKED));
    expect(helpWith(state, question)).toMatchObject({ stage: NARROWED, faded: ["peek desk"] });
  });
});

test("following an instruction is noted three times, and accusing follows none", () => {
  const play = (action: string): TableEvent => ({ type: "played", action });
  const noted = (...actions: string[]) => after(at(table(0)), ...actions.map(play)).memory.followed;
  expect(noted("roll", "roll", "roll", "roll")).toEqual({ 0: ["roll", "roll", "roll"] });
  expect(noted("accuse plum ball 1:00")).toEqual({});
});

describe("finishing", () => {
  const turn: FinishingTurn = {
    seat: 0,
    steps: 8,
    lifted: [],
    options: ["peek piano"],
    may_accuse: false,
    looks: [],
  };
  const over = (finishing: FinishingTurn | null) =>
    table(
      8,
      {
        to_move: null,
        phase: "over",
        outcome: { winners: [1], reason: "solved" },
        last: event(1, "accuse plum ball 1:00", { correct: true }),
      },
      { finishing },
    );
  const finishing = after(at(table(7, { to_move: 1 })), heard(over(turn)));

  test("the winning accusation is shown only if she has nothing to finish", () => {
    expect([finishing.beats, screenOf(finishing), myMove(finishing)]).toEqual([[], "play", 0]);
    expect(kindsShown(after(at(table(7)), heard(over(null))))).toEqual(["accuses"]);
  });

  test("what she lifts has its card, and naming the answer leads to the result", () => {
    const lifted = after(finishing, heard(over({ ...turn, steps: 9, looks: [peek(9)] })));
    expect(lifted.card?.kind).toBe("clue");
    const named = after(
      lifted,
      OPEN_ACCUSE,
      PICK,
      { type: "played", action: "accuse plum ball 1:00" },
      heard(over(null)),
    );
    expect([named.card, screenOf(named)]).toEqual([null, "result"]);
  });

  test("if the others go on, the next game waits until she has seen the answer", () => {
    const next = after(
      finishing,
      heard(table(0, {}, { round: 2 })),
      heard({ ...itRolled(1), round: 2 }),
    );
    expect([next.unfinished, next.beats]).toEqual([over(turn), []]);
    expect(after(next, { type: "answer-seen" }).beats).toHaveLength(3);
  });
});
