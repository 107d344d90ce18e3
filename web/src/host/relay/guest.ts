// A guest's end: calls the host until it answers, and offers the page a socket and requests.

import type { Socket } from "../backend.ts";
import { Channel, TIMING, type Timing } from "./channel.ts";
import { Endpoint } from "./endpoint.ts";
import type { ToGuest, ToHost } from "./messages.ts";
import type { RelayOptions } from "./relays.ts";

const [CONNECTING, OPEN] = [0, 1];
const [PING, PONG] = ['{"type":"ping"}', '{"type":"pong"}'];

export type HostStatus = "calling" | "here" | "away" | "no-relay";

export interface GuestOptions extends RelayOptions {
  timing?: Timing;
  onStatus(status: HostStatus): void;
}

export class Guest {
  readonly #endpoint: Endpoint;
  readonly #timing: Timing;
  readonly #requests = new Map<number, { message: ToHost; settle(response: Response): void }>();
  #channel: Channel;
  #socket?: { id: number; secret: string; socket: Socket };
  #status: HostStatus = "calling";
  #giveUp = 0;
  #lastId = 0;

  constructor(
    privateKey: string,
    private readonly hostKey: string,
    private readonly options: GuestOptions,
  ) {
    this.#timing = options.timing ?? TIMING;
    this.#endpoint = new Endpoint(privateKey, options, {
      onPacket: (from, packet) => from === hostKey && this.#channel.receive(packet),
      onStatus: (status) => {
        if (status === "none") this.#setStatus("no-relay");
        if (status !== "ready") return;
        if (this.#channel.peer) this.#setStatus("here");
        else this.#expectAnswer();
        this.#channel.probe();
      },
    });
    this.#channel = this.#call();
  }

  /** It takes the place of any earlier socket. `secret` is an invitation's, or empty. */
  connect(secret: string): Socket {
    const id = ++this.#lastId;
    const socket: Socket = {
      onopen: null,
      onmessage: null,
      onclose: null,
      readyState: CONNECTING,
      send: (text) => {
        // The channel has a heartbeat of its own, which is far slower.
        if (text === PING) queueMicrotask(() => tell(socket, PONG));
        else this.#send(["message", id, text]);
      },
      close: () => {
        if (this.#socket?.id !== id) return;
        this.#socket = undefined;
        if (socket.readyState === OPEN) this.#send(["close", id]);
      },
    };
    this.#socket = { id, secret, socket };
    queueMicrotask(() => this.#openSocket());
    return socket;
  }

  /** It may be made twice, so it must change nothing. It fails while the host cannot be reached. */
  request(method: string, path: string, body: string) {
    const message: ToHost = ["request", ++this.#lastId, method, path, body];
    return new Promise<Response>((settle) => {
      this.#requests.set(message[1], { message, settle });
      if (this.#status === "away" || this.#status === "no-relay") this.#failRequests();
      else if (this.#channel.peer) this.#send(message);
    });
  }

  get isIdle() {
    return !this.#socket && !this.#requests.size;
  }

  wake() {
    this.#endpoint.relays.reconnect();
  }

  /** Tells the host that this page has gone. If it has not after all, it calls again. */
  hangUp() {
    this.#channel.close();
    this.#callAgain();
  }

  close() {
    clearTimeout(this.#giveUp);
    this.#channel.close();
    this.#endpoint.relays.close();
    this.#failRequests();
  }

  #call() {
    const listener = {
      transmit: (packed: string) => this.#endpoint.send(this.hostKey, packed),
      onMessage: (text: string) => this.#hear(JSON.parse(text)),
      onEnd: () => this.#callAgain(),
      onOpen: () => {
        this.#setStatus("here");
        this.#openSocket();
        for (const { message } of this.#requests.values()) this.#send(message);
      },
    };
    return new Channel(listener, this.#timing);
  }

  #callAgain() {
    this.#channel = this.#call();
    if (this.#endpoint.relays.status !== "none") this.#expectAnswer();
    const { socket } = this.#socket ?? {};
    if (socket?.readyState !== OPEN) return;
    this.#socket = undefined;
    socket.onclose?.(new Event("close") as CloseEvent);
  }

  /** The host counts as away only once a few calls have had time to be answered. */
  #expectAnswer() {
    if (this.#status === "away") return;
    this.#setStatus("calling");
    this.#giveUp = setTimeout(() => this.#setStatus("away"), this.#timing.longestRetry);
  }

  #setStatus(status: HostStatus) {
    clearTimeout(this.#giveUp);
    if (status === "away" || status === "no-relay") this.#failRequests();
    this.#status = status;
    this.options.onStatus(status);
  }

  #openSocket() {
    if (!this.#channel.peer || this.#socket?.socket.readyState !== CONNECTING) return;
    const { id, secret, socket } = this.#socket;
    this.#send(["open", id, secret]);
    socket.readyState = OPEN;
    socket.onopen?.(new Event("open"));
  }

  #hear(message: ToGuest) {
    const { id, socket } = this.#socket ?? {};
    if (message[0] === "response") {
      const [, request, status, type, text] = message;
      const headers = { "Content-Type": type };
      this.#requests.get(request)?.settle(new Response(text, { status, headers }));
      this.#requests.delete(request);
    } else if (!socket || message[1] !== id) return;
    else if (message[0] === "message") tell(socket, message[2]);
    else socket.onclose?.(new Event("close") as CloseEvent);
  }

  #failRequests() {
    for (const { settle } of this.#requests.values()) settle(Response.error());
    this.#requests.clear();
  }

  #send(message: ToHost) {
    this.#channel.send(JSON.stringify(message));
  }
}

const tell = (socket: Socket, data: string) =>
  socket.onmessage?.(new MessageEvent("message", { data }));
