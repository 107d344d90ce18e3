// The socket to one table. It alone knows about retries: callers just wait for their answer.

import { Refusal } from "../host/api.ts";
import { backend, type Socket } from "../host/backend.ts";
import type {
  CaseMessage,
  React,
  ReactionMessage,
  ServerMessage,
  TableMessage,
} from "../host/types.ts";
import { randomId } from "../lib/saved.ts";
import type { TableCommand, TableRequest } from "./commands.ts";

const PROTOCOL = 1;
const HEARTBEAT_MS = 4000;
/** iOS kills a background socket without a word, so silence is the only sign. */
const PATIENCE_MS = 5000;
const RETRY_MS = [100, 400, 1000, 2000];
const HOPELESS = ["no-table", "class-table", "protocol", "bad-message", "damaged"];

type Answer = Extract<ServerMessage, { id: unknown }>;
export type Bye = Extract<ServerMessage, { type: "bye" }>;
export type Link =
  { is: "connecting" | "online" } | { is: "lost"; bye?: Bye } | { is: "ended"; bye: Bye };

interface Listener {
  onCase(message: CaseMessage): void;
  onTable(table: TableMessage): void;
  onReaction(reaction: ReactionMessage): void;
  onLink(link: Link): void;
}

export class TableSocket {
  readonly #hello: { table: string; pass: string | null };
  readonly #listener: Listener;
  #socket?: Socket;
  #online = false;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #version = -1;
  /** What has been sent and not answered, by id. */
  readonly #waiting = new Map<string, { text: string; settle: (answer: Answer) => void }>();
  readonly #afterNextTable: (() => void)[] = [];

  constructor(table: string, pass: string | null, listener: Listener) {
    this.#hello = { table, pass };
    this.#listener = listener;
  }

  /** Stays connected until `signal` is aborted. */
  open(signal: AbortSignal) {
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

  /** Sends a message, and again after each reconnect, until it is answered. */
  async ask(message: TableRequest | (TableCommand & { type: "command"; version: number })) {
    const id = randomId();
    const text = JSON.stringify({ ...message, id });
    const answer = await new Promise<Answer>((settle) => {
      this.#waiting.set(id, { text, settle });
      if (this.#online) this.#socket?.send(text);
    });
    if (answer.type === "refused") throw new Refusal(answer);
    return answer;
  }

  /**
   * Sends a command against the latest version, and waits until its effect has arrived.
   * False if the table had moved on; the fresh one has arrived by then.
   */
  async command(command: TableCommand) {
    const version = this.#version;
    try {
      const done = await this.ask({ ...command, type: "command", version });
      while (done.type === "done" && this.#version < done.version) await this.#nextTable();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
      if (this.#version === version) await this.#nextTable();
      return false;
    }
  }

  /** Sent once, and only if we are connected: a wave that came later would mean nothing. */
  react(picture: React["picture"]) {
    const message: React = { type: "react", id: randomId(), picture };
    if (this.#online) this.#socket?.send(JSON.stringify(message));
  }

  #nextTable() {
    return new Promise<void>((resolve) => this.#afterNextTable.push(resolve));
  }

  #connect() {
    this.#hangUp();
    const socket = backend.connect();
    const hello = { type: "hello", protocol: PROTOCOL, token: backend.token(), ...this.#hello };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#expectWord(2 * PATIENCE_MS);
  }

  #hear(message: ServerMessage) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (message.type === "case") this.#listener.onCase(message);
    else if (message.type === "table") this.#hearTable(message);
    else if (message.type === "reaction") this.#listener.onReaction(message);
    else if (message.type === "bye") this.#hearBye(message);
    else if (message.type !== "pong" && message.id) {
      this.#waiting.get(message.id)?.settle(message);
      this.#waiting.delete(message.id);
    }
  }

  #hearTable(table: TableMessage) {
    this.#version = table.version;
    this.#listener.onTable(table);
    for (const resume of this.#afterNextTable.splice(0)) resume();
    if (this.#online) return;
    this.#online = true;
    this.#failures = 0;
    for (const { text } of this.#waiting.values()) this.#socket?.send(text);
    this.#listener.onLink({ is: "online" });
  }

  #hearBye(bye: Bye) {
    if (!HOPELESS.includes(bye.error)) return this.#lost(bye);
    this.#hangUp();
    this.#listener.onLink({ is: "ended", bye });
  }

  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send('{"type":"ping"}');
    this.#expectWord(PATIENCE_MS);
  }

  #expectWord(ms: number) {
    this.#deadline ||= setTimeout(() => this.#lost(), ms);
  }

  #lost(bye?: Bye) {
    this.#hangUp();
    this.#listener.onLink({ is: "lost", bye });
    const last = RETRY_MS.length - 1;
    const wait = RETRY_MS[bye ? last : Math.min(this.#failures++, last)];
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
