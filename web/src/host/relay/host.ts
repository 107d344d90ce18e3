// The host's end: answers each guest's call, and passes what she says to Python, which judges it.

import type { Socket } from "../backend.ts";
import type { ServerMessage } from "../types.ts";
import { describe, replacedBy, type WaitingTable } from "./bursts.ts";
import { Channel, type Sending, TIMING, type Timing } from "./channel.ts";
import { Endpoint } from "./endpoint.ts";
import { readToHost, type ToGuest } from "./messages.ts";
import type { Packet } from "./packets.ts";
import type { RelayOptions, RelayStatus } from "./relays.ts";

const MOST_CALLS = 32;

/** The application, as a guest with some public key reaches it. */
export interface Application {
  connect(key: string, secret: string): Socket;
  request(key: string, method: string, path: string, body: string): Promise<Response>;
}

export interface HostOptions extends RelayOptions {
  timing?: Timing;
  onStatus(status: RelayStatus): void;
}

export class Host {
  readonly #endpoint: Endpoint;
  readonly #timing: Timing;
  readonly #calls = new Set<Call>();

  constructor(
    privateKey: string,
    private readonly application: Application,
    { timing = TIMING, onStatus, ...options }: HostOptions,
  ) {
    this.#timing = timing;
    const onPacket = (key: string, packet: Packet) =>
      this.#callFor(key, packet)?.channel.receive(packet);
    this.#endpoint = new Endpoint(privateKey, options, { onPacket, onStatus });
  }

  wake() {
    this.#endpoint.relays.reconnect();
  }

  /** Tells each guest that the host has gone. They may call again. */
  hangUp() {
    for (const call of this.#calls) call.end();
  }

  close() {
    this.hangUp();
    this.#endpoint.relays.close();
  }

  #callFor(key: string, { from, to }: Packet) {
    const calls = [...this.#calls];
    const known = calls.find((call) => call.key === key && call.channel.peer === from);
    if (known || to !== null) return known;
    // Strangers must not crowd out those who are at the table.
    if (calls.length >= MOST_CALLS) calls.find((call) => !call.socket)?.end();
    if (this.#calls.size >= MOST_CALLS) return undefined;
    const transmit = (packed: string) => this.#endpoint.send(key, packed);
    const forget = () => this.#calls.delete(call);
    const call: Call = new Call(key, from, this.application, this.#timing, transmit, forget);
    this.#calls.add(call);
    return call;
  }
}

/** One page of one guest. It has one socket at a time. */
class Call {
  readonly channel: Channel<WaitingTable>;
  socket?: Socket;
  #socketId = 0;
  #opened = Promise.resolve();

  constructor(
    readonly key: string,
    peer: string,
    private readonly application: Application,
    timing: Timing,
    transmit: (packed: string) => void,
    private readonly onEnd: () => void,
  ) {
    const onMessage = (text: string) => this.#hear(text);
    this.channel = new Channel({ transmit, onMessage, onEnd: () => this.end() }, timing, peer);
  }

  end() {
    this.channel.close();
    this.#closeSocket();
    this.onEnd();
  }

  #hear(text: string) {
    const message = readToHost(text);
    if (message?.[0] === "open") this.#open(message[1], message[2]);
    else if (message?.[0] === "request") this.#request(...message);
    else if (message?.[1] !== this.#socketId) return;
    else if (message[0] === "close") this.#closeSocket();
    else {
      const { socket } = this;
      this.#opened.then(() => socket?.send(message[2]));
    }
  }

  #open(id: number, secret: string) {
    this.#closeSocket();
    const socket = this.application.connect(this.key, secret);
    [this.socket, this.#socketId] = [socket, id];
    this.#opened = new Promise((resolve) => {
      socket.onopen = () => resolve();
    });
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      const table = describe(id, message);
      if (table) this.channel.withdraw(replacedBy(table, this.channel.labels));
      // A `done` comes ahead of its table, and the two are worth one event.
      this.#send(["message", id, data], { label: table, isFollowed: message.type === "done" });
    };
    socket.onclose = () => {
      this.#closeSocket();
      this.#send(["closed", id]);
    };
  }

  #closeSocket() {
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  async #request(_: string, id: number, method: string, path: string, body: string) {
    const response = await this.application.request(this.key, method, path, body);
    const type = response.headers.get("Content-Type") ?? "";
    this.#send(["response", id, response.status || 503, type, await response.text()]);
  }

  #send(message: ToGuest, how?: Sending<WaitingTable>) {
    this.channel.send(JSON.stringify(message), how);
  }
}
