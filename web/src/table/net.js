// The socket to one table. It alone knows about retries: callers just wait for their answer.

/** @import { Table } from "../types.js" */
import { backend } from "../host/backend.ts";
import { Refusal } from "../lib/api.js";
import { randomId } from "../lib/saved.ts";

const PROTOCOL = 1;
const HEARTBEAT_MS = 4000;
/** iOS kills a background socket without a word, so silence is the only sign. */
const PATIENCE_MS = 5000;
const RETRY_MS = [100, 400, 1000, 2000];
const HOPELESS = ["no-table", "class-table", "protocol", "bad-message", "damaged"];

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} onCase
 * @property {(table: Table) => void} onTable
 * @property {(online: boolean, why?: string) => void} onLine `why`: the server's reason, if it gave one.
 * @property {(refusal: Refusal) => void} onEnd
 */

export class Net {
  /** @type {import("../host/backend.ts").Socket | undefined} */
  #socket;
  #online = false;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  /** @type {Map<string, {text: string, settle: (answer: any) => void}>} Sent and not yet answered. */
  #waiting = new Map();
  /** @type {(() => void)[]} */
  #afterNextTable = [];
  #version = -1;

  /**
   * @param {{table: string, pass: string | null}} hello
   * @param {Listener} listener @param {AbortSignal} signal
   */
  constructor(hello, listener, signal) {
    this.hello = hello;
    this.listener = listener;
    const heartbeat = setInterval(() => this.#ping(), HEARTBEAT_MS);
    const wake = () => (this.#socket ? this.#ping() : this.#connect());
    for (const event of ["pageshow", "online"]) addEventListener(event, wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#hangUp();
    });
    this.#connect();
  }

  /**
   * Sends a message, and again after each reconnect, until it is answered.
   * @param {object} message @returns {Promise<any>}
   */
  async ask(message) {
    const id = randomId();
    const text = JSON.stringify({ ...message, id });
    const answer = await new Promise((settle) => {
      this.#waiting.set(id, { text, settle });
      if (this.#online) this.#socket?.send(text);
    });
    if (answer.type === "refused") throw new Refusal(answer);
    return answer;
  }

  /**
   * Sends a command against the latest version, and waits until its effect has arrived.
   * @param {object} command
   * @returns {Promise<boolean>} False if the table had moved on; the fresh one has arrived by then.
   */
  async command(command) {
    const against = this.#version;
    try {
      const { version } = await this.ask({ type: "command", version: against, ...command });
      await this.#reach(version);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
      if (this.#version === against) await this.#nextTable();
      return false;
    }
  }

  /** @param {number} version */
  async #reach(version) {
    while (this.#version < version) await this.#nextTable();
  }

  /** @returns {Promise<void>} */
  #nextTable() {
    return new Promise((resolve) => this.#afterNextTable.push(resolve));
  }

  #connect() {
    this.#hangUp();
    const socket = backend.connect();
    const { table, pass } = this.hello;
    const hello = { type: "hello", protocol: PROTOCOL, token: backend.token(), table };
    socket.onopen = () => socket.send(JSON.stringify(pass ? { ...hello, pass } : hello));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#expectWord(2 * PATIENCE_MS);
  }

  /** @param {any} message */
  #hear(message) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (message.type === "case") this.listener.onCase(message);
    else if (message.type === "table") this.#hearTable(message);
    else if (message.type === "bye") this.#hearBye(new Refusal(message));
    else {
      this.#waiting.get(message.id)?.settle(message);
      this.#waiting.delete(message.id);
    }
  }

  /** @param {Table} table */
  #hearTable(table) {
    this.#version = table.version;
    this.listener.onTable(table);
    for (const resume of this.#afterNextTable.splice(0)) resume();
    if (this.#online) return;
    this.#online = true;
    this.#failures = 0;
    for (const { text } of this.#waiting.values()) this.#socket?.send(text);
    this.listener.onLine(true);
  }

  /** @param {Refusal} refusal */
  #hearBye(refusal) {
    if (!HOPELESS.includes(refusal.code)) return this.#lost(refusal.message);
    this.#hangUp();
    this.listener.onEnd(refusal);
  }

  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send('{"type":"ping"}');
    this.#expectWord(PATIENCE_MS);
  }

  /** @param {number} ms */
  #expectWord(ms) {
    this.#deadline ||= setTimeout(() => this.#lost(), ms);
  }

  /** @param {string} [why] */
  #lost(why) {
    this.#hangUp();
    this.listener.onLine(false, why);
    const wait =
      RETRY_MS[why ? RETRY_MS.length - 1 : Math.min(this.#failures++, RETRY_MS.length - 1)];
    // A little at random, so that a whole classroom does not come back in the same instant.
    this.#retry = setTimeout(() => this.#connect(), wait * (1 + Math.random() / 2));
  }

  #hangUp() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    this.#online = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}
