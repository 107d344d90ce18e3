// When someone else has ended the game, the answer stays covered until she has found it too.
// This stands between the socket and the page, and hands on Python's tables for her in the meantime.

/** @import { Table } from "../types.js" */
/** @import { Director } from "./director.js" */
/** @import { Net } from "./net.js" */
import { api } from "../lib/api.js";
import { settings } from "../lib/saved.js";
import { memory, remember, rememberFor } from "./memory.js";

/**
 * @typedef {object} SoFar
 * @property {string[]} pieces
 * @property {Record<string, string | null>} marks
 * @property {"named" | "skipped"} [ended]
 */

/** How long the result stays, if the others have begun another game meanwhile. */
const RESULT_MS = 9000;

/** @param {Table} table @param {number} seat @returns {SoFar} */
const soFar = (table, seat) => memory(table).finish[seat] ?? { pieces: [], marks: {} };

/** @param {Table} table */
function nextFinisher(table) {
  if (!table.finishers.length || !settings().finish || !memory(table).watched) return undefined;
  return table.finishers.find((seat) => !soFar(table, seat).ended);
}

export class Finishing {
  /** @type {{over: Table, latest: Table, seat?: number} | null} The real tables that are held back. */
  #held = null;

  /** @param {Director} director @param {() => Net} net */
  constructor(director, net) {
    this.director = director;
    this.net = net;
  }

  /** @param {Table} table */
  hear(table) {
    if (this.#held) {
      this.#held.latest = table;
      return;
    }
    if (table.game && !table.game.outcome) remember({ watched: true }, table);
    if (nextFinisher(table) === undefined) return this.director.hear(table);
    this.#held = { over: table, latest: table };
    this.#next();
  }

  /** As `Net.command`. `give-up` uncovers the answer. @param {Record<string, any>} command */
  async command(command) {
    if (!this.#held || !["play", "give-up"].includes(command.do))
      return this.net().command(command);
    const { over, seat } = this.#held;
    if (seat === undefined || (command.do === "play" && command.seat !== seat)) return true;
    const [verb, piece] = command.action?.split(" ") ?? [];
    const before = soFar(over, seat);
    if (verb === "peek") {
      this.director.hear(
        await this.#go(over, seat, { ...before, pieces: [...before.pieces, piece] }),
      );
    } else {
      rememberFor("finish", seat, { ...before, ended: verb ? "named" : "skipped" }, over);
      await this.#next();
    }
    return true;
  }

  /** As `Net.ask`. @param {Record<string, any>} message @returns {Promise<any>} */
  async ask(message) {
    if (this.#held?.seat === undefined) return this.net().ask(message);
    const [{ over }, { type, seat, picture, mark }] = [this.#held, message];
    const before = soFar(over, seat);
    const marks = type === "mark" ? { ...before.marks, [picture]: mark } : before.marks;
    return { desk: (await this.#go(over, seat, { ...before, marks }, true)).desk };
  }

  /** Hands on to the next seat that has to finish, or else to the result. */
  async #next() {
    const held = this.#held;
    if (!held) return;
    const { over } = held;
    const seat = nextFinisher(over);
    held.seat = undefined;
    // With no way to ask for her table, the result is better than a game that never ends.
    const table =
      seat !== undefined && (await this.#go(over, seat, soFar(over, seat)).catch(() => null));
    if (this.director.signal.aborted) return;
    if (table) {
      held.seat = seat;
      return this.director.hear(table);
    }
    if (seat !== undefined) remember({ watched: false }, over);
    const movedOn = held.latest.round !== over.round || !held.latest.game;
    if (movedOn) this.director.hear(over);
    const release = () => {
      this.#held = null;
      if (!this.director.signal.aborted) this.hear(held.latest);
    };
    if (movedOn) setTimeout(release, RESULT_MS);
    else release();
  }

  /**
   * @param {Table} over @param {number} seat @param {SoFar} now
   * @param {boolean} [asked] Whether the desk is wanted even on a shared screen.
   * @returns {Promise<Table>}
   */
  async #go(over, seat, now, asked = false) {
    const path = `/tables/${over.code}/results/${over.round}/finish`;
    const table = await api("POST", path, { seat, ...now });
    rememberFor("finish", seat, now, over);
    return { ...over, ...table, desk: asked || over.desk ? table.desk : null };
  }
}
