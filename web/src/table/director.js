// Moves the screen through what has happened, one event at a time. The server never waits for it.

/** @import { Board } from "../board/board.old.js" */
/** @import { Desk, GameEvent, Line, Scene, Table } from "../types.js" */
/** @import { Store } from "./store.js" */
import { animate, cutShort, pause } from "../lib/motion.ts";
import { settings } from "../lib/saved.ts";
import { play } from "../speech/sound.ts";
import { lineOver } from "../speech/voice.ts";
import { isShared } from "./facts.js";
import { memory, remember } from "./memory.js";
import * as narrate from "./narration.js";
import { newCard, rememberedCard, secretAt } from "./secrets.js";
import { store, update } from "./store.js";

const PACE = { slow: 1.7, walk: 1, fast: 0.35 };
/** A screen this many events behind hurries, so that a TV keeps up with the players. */
const FAR_BEHIND = 24;

const TUMBLE = [
  { transform: "rotate(-540deg) scale(.5)" },
  { transform: "translateY(-25%) rotate(-150deg) scale(1.1)" },
  { transform: "rotate(12deg)" },
  { transform: "none" },
];
const TIP = [0, 1, 1, 0].map((up) => ({
  transform: `translateY(${-22 * up}%) rotate(${28 * up}deg)`,
}));

/** A table's first game does, until someone here has played. @param {Table} table */
function opensWithStory(table) {
  const { game, round, seats } = table;
  const early = game && !game.outcome && game.turn <= seats.length && !secretAt(table);
  return early && round === 1 && settings().story && !memory(table).told;
}

export class Director {
  /** @type {{board: Board, die: Element} | null} Set while the play screen is up. */
  stage = null;
  /** @type {Table[]} */
  #queue = [];
  #running = false;
  /** @type {"no" | "turn" | "game"} How far the viewer has asked to skip. */
  #skipping = "no";
  #pace = 1;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  /** @param {Table} table */
  hear(table) {
    const before = store.latest;
    store.latest = table;
    const steps = (table.game?.steps ?? 0) - (before?.game?.steps ?? 0);
    const sameGame = before?.round === table.round && !before.game === !table.game;
    if (sameGame && (steps === 0 || steps === 1)) this.#queue.push(table);
    else this.#jumpTo(table);
    this.#carryOn();
  }

  /** A card has been closed. Shows the next secret, or else whatever was waiting for it. */
  resume() {
    this.#show(store.shown, this.#nextSecret(store.shown));
    this.#carryOn();
  }

  /** Shows whatever is waiting, unless a secret or the story holds the screen. */
  async #carryOn() {
    if (this.#running) return;
    this.#running = true;
    while (!store.secret?.holds && store.story === null && !this.signal.aborted) {
      const table = this.#queue.shift();
      if (!table) break;
      await this.#perform(table).catch((error) => {
        // Whatever went wrong on the way there, the game goes on from this table.
        reportError(error);
        this.#set({ shown: table });
      });
    }
    this.#running = false;
    if (this.#skipping === "turn") this.#skipping = "no";
    if (store.beat) this.#set({ beat: null });
  }

  /** @param {"turn" | "game"} until */
  skip(until) {
    if (this.#skipping !== "game" && (until === "game" || this.#running)) this.#skipping = until;
    cutShort();
  }

  /** Marks made just now belong on the tables that were sent before them. @param {Desk} desk */
  amend(desk) {
    for (const { desk: older } of [store.shown, ...this.#queue]) {
      if (!older) continue;
      // A team's notepad may have had clues since, which must wait for their turn to be shown.
      const same = Object.keys(older.sightings).length === Object.keys(desk.sightings).length;
      const slips = desk.notepad.slips.filter(({ piece }) => !piece || piece in older.sightings);
      const marks = same ? desk.notepad.marks : (desk.own_marks ?? {});
      const notepad = { ...older.notepad, marks, slips };
      Object.assign(older, { own_marks: desk.own_marks, notepad });
    }
  }

  /** A new game, or a gap after a reconnect. @param {Table} table */
  #jumpTo(table) {
    this.#queue = [table];
    this.#skipping = "no";
    this.skip("turn");
    Object.assign(store, { secret: null, card: null, pawn: null, hint: null, story: null });
  }

  /** @param {Table} table */
  async #perform(table) {
    const [before, now] = [store.shown?.round === table.round && store.shown.game, table.game];
    if (!before || !now?.last || now.steps !== before.steps + 1) {
      const still = before && before.steps === now?.steps;
      const begins = store.shown && !before && now?.steps === 0;
      this.#pace = 1;
      // Whatever was open belonged to whoever played or finished before her.
      if (before && now?.finishing && (!before.finishing || before.to_move !== now.to_move))
        return this.#show(table, { card: null, ...this.#nextSecret(table) });
      if (still) return this.#show(table, {});
      if (opensWithStory(table)) return this.#show(table, { story: 0 });
      if (!begins) return this.#show(table, this.#arrival(table));
      this.#show(table, { beat: narrate.opening() });
      await this.#wait(2800);
      return this.#hearOut();
    }
    const event = now.last;
    const here = store.shown.seats[event.seat].played_here;
    const behind = this.#queue.length > FAR_BEHIND && !store.shown.computers_only;
    this.#pace = behind ? PACE.fast : here ? 1 : PACE[settings().speed];
    // Whatever was open belonged to the moment before; a notepad may be read at any time.
    const card = store.card?.kind === "notepad" && !store.card.under ? store.card : null;
    Object.assign(store, { card, secret: null, pawn: null, hint: null });

    const [verb, ...parts] = event.action.split(" ");
    if (verb === "roll") return this.#roll(table, event, here);
    if (verb === "accuse") await this.#accuse(table, event, parts);
    if (verb === "move") await this.#walk(event, parts[0], before);
    if (this.#queue[0] && this.#queue[0].round !== table.round) return;
    if (!here && event.lifted && verb !== "accuse") await this.#tip(table, event, event.lifted);
    this.#show(table, this.#nextSecret(table));
    if (now.to_move !== before.to_move) this.#turnPasses(table, now);
  }

  /** @param {Table} table @param {GameEvent} event @param {boolean} here */
  async #roll(table, event, here) {
    if (store.shown.seats[event.seat].bot) await this.#tell(narrate.turn(event.seat), 450);
    // A player who has just tapped the die needs no telling whose turn it is.
    const beat = narrate.turn(event.seat);
    this.#show(table, { beat: here ? { ...beat, phrases: [] } : this.#paced(beat) });
    this.#sound("roll");
    await animate(this.stage?.die, TUMBLE, this.#ms(520));
    if (here) return;
    await this.#hearOut();
    await this.#tell(narrate.rolled(event), 500);
  }

  /** @param {GameEvent} event @param {string} pawn @param {Scene} before */
  async #walk(event, pawn, before) {
    this.#begin(narrate.walks(event, pawn));
    const route = event.route ?? [];
    for (const to of route) {
      this.#sound("hop");
      const from = before.positions[pawn];
      // The scene on show follows the pawn, or a redraw on the way would put it back.
      before.positions[pawn] = to;
      this.#set({});
      await this.stage?.board.hop(pawn, from, to, this.#ms(Math.max(170, 420 / route.length)));
    }
    if (!event.lifted) await this.#wait(250);
    if (!store.shown.seats[event.seat].played_here) await this.#hearOut();
  }

  /** Someone elsewhere lifts a piece. @param {Table} table @param {GameEvent} event @param {string} piece */
  async #tip(table, event, piece) {
    this.#sound("lift");
    animate(this.stage?.board.pieces.get(piece)?.firstElementChild, TIP, this.#ms(850));
    this.#set({ lifting: piece });
    await this.#tell(narrate.lifts(event, piece), 850);
    this.#set({ lifting: null });
    const seen = table.house_rules.together && table.desk?.sightings[piece];
    if (!seen) return;
    this.#set({ desk: table.desk });
    await this.#tell(narrate.teamSees(piece, seen), 1400);
  }

  /** @param {Table} table @param {GameEvent} event @param {string[]} parts */
  async #accuse(table, event, parts) {
    const here = table.seats[event.seat].played_here;
    await this.#tell(narrate.accuses(event, parts), here ? 1200 : 2600);
    if (event.correct) return;
    this.#sound("wrong");
    await this.#tell(narrate.wrong(event), 2400);
  }

  /** @param {Table} table @param {Scene} now */
  #turnPasses(table, now) {
    if (this.#skipping === "turn") this.#skipping = "no";
    if (now.to_move !== null && table.seats[now.to_move].played_here) this.#sound("turn");
  }

  /**
   * With nobody to hide it from, a secret opens by itself.
   * @param {Table} table @returns {Partial<Store>}
   */
  #nextSecret(table) {
    const secret = secretAt(table);
    if (!secret || isShared(table)) return { secret };
    return { secret, card: newCard(secret.kind, secret.seat, table, secret) };
  }

  /** After a reload or a gap, what was open opens again. @param {Table} table @returns {Partial<Store>} */
  #arrival(table) {
    const changes = this.#nextSecret(table);
    const card = rememberedCard(table, changes.secret ?? null);
    // On a shared screen a secret has its own curtain, among the buttons.
    const waits = isShared(table) && card?.kind === changes.secret?.kind;
    return card && !waits ? { ...changes, card: { ...card, covered: true } } : changes;
  }

  /** @param {Table} table @param {Partial<Store>} changes */
  #show(table, changes) {
    if (this.signal.aborted) return;
    if (table.shared && table.game) remember({ covered: true }, table);
    const next = { ...store, ...changes };
    const held = (/** @type {{seat: number} | null} */ it) => it && table.seats[it.seat]?.mine;
    const card = held(next.card) ? next.card : null;
    const behindCurtain = card && !card.covered ? store.desk : null;
    const desk = isShared(table) ? behindCurtain : table.desk;
    const secret = held(next.secret) ? next.secret : null;
    this.#set({
      ...changes,
      shown: table,
      card: card && { ...card, covered: !desk },
      desk,
      secret,
      unveiled: store.shown?.round === table.round ? store.unveiled : 0,
    });
  }

  /** @param {Line} beat @param {number} ms */
  async #tell(beat, ms) {
    this.#begin(beat);
    await this.#wait(ms);
    await this.#hearOut();
  }

  /** @param {Line} beat */
  #begin(beat) {
    this.#set({ beat: this.#paced(beat) });
  }

  /** At the fast pace, what the others do is only shown. @param {Line} beat */
  #paced(beat) {
    return beat.aside && this.#ms(1) < 1 ? { ...beat, phrases: [] } : beat;
  }

  async #hearOut() {
    if (this.#ms(1)) await lineOver();
  }

  /** @param {number} ms */
  async #wait(ms) {
    if (this.#ms(ms)) await pause(this.#ms(ms));
  }

  /** @param {number} ms */
  #ms(ms) {
    return this.#skipping !== "no" || document.hidden ? 0 : ms * this.#pace;
  }

  /** @param {import("../speech/sound.ts").Tune} tune */
  #sound(tune) {
    if (this.#ms(1) && !this.signal.aborted) play(tune);
  }

  /** @param {Partial<Store>} changes */
  #set(changes) {
    if (!this.signal.aborted) update(changes);
  }
}
