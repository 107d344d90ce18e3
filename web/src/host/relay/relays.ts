// Several Nostr relays, used as one: every event goes to each that will take it.

import { AbstractRelay } from "nostr-tools/abstract-relay";
import { type Event, finalizeEvent, getPublicKey, verifyEvent } from "nostr-tools/pure";

/** Among the ephemeral kinds, which a relay passes on and is not meant to keep. */
const KIND = 24786;
const CONNECT_MS = 8000;
/** A relay that throttles this often in a row is of no more use than one that refuses. */
const MOST_THROTTLED = 3;
const REMEMBERED_EVENTS = 500;
/** Seconds to add to the time, tried in turn while a relay calls an event invalid. */
const CLOCK_GUESSES = [0, 600, -600, 1200, -1200, 3600, -3600];

export type RelayStatus = "connecting" | "ready" | "none";

export interface RelayOptions {
  urls: string[];
  /** In milliseconds, as well as this device can tell. */
  now?: () => number;
  /** The first and the longest wait after a relay has failed, refused or throttled. */
  backOffMs?: [number, number];
}

interface Listener {
  /** `from` has signed it. */
  onEvent(from: string, content: string): void;
  onStatus(status: RelayStatus): void;
}

interface Relay {
  url: string;
  socket?: AbstractRelay;
  state: "connecting" | "ready" | "down";
  /** Whether nothing is sent to it for now. */
  isPaused?: boolean;
  /** Whether it is unlikely to take the next event. */
  refuses?: boolean;
  failures: number;
  refusals: number;
  guess: number;
  timers: { connect?: number; pause?: number };
}

export class Relays {
  status: RelayStatus = "connecting";
  readonly #relays: Relay[];
  readonly #seen = new Set<string>();

  constructor(
    private readonly key: Uint8Array,
    private readonly options: RelayOptions,
    private readonly listener: Listener,
  ) {
    const fresh = { state: "connecting", failures: 0, refusals: 0, guess: 0 } as const;
    this.#relays = options.urls.map((url) => ({ ...fresh, url, timers: {} }));
    this.reconnect();
  }

  /** Nothing is kept to send later: whoever sends must repeat what is not answered. */
  send(to: string, content: string) {
    const now = Math.round((this.options.now ?? Date.now)() / 1000);
    const signed: Event[] = [];
    const sign = (guess: number) => {
      const created_at = now + CLOCK_GUESSES[guess];
      signed[guess] ??= finalizeEvent(
        { kind: KIND, tags: [["p", to]], content, created_at },
        this.key,
      );
      return signed[guess];
    };
    for (const relay of this.#relays) this.#publish(relay, sign, CLOCK_GUESSES.length);
  }

  /** After a sleep or a change of network, a socket may be dead and not say so. */
  reconnect() {
    for (const relay of this.#relays) {
      if (relay.state === "ready") relay.state = "connecting";
      relay.refuses = false;
      this.#connect(relay);
    }
    this.#review();
  }

  close() {
    for (const relay of this.#relays.splice(0)) {
      clearTimeout(relay.timers.pause);
      this.#hangUp(relay);
    }
  }

  async #connect(relay: Relay) {
    this.#hangUp(relay);
    const socket = new AbstractRelay(relay.url, { verifyEvent, enablePing: true });
    const ifCurrent = (act: () => void) => () => relay.socket === socket && act();
    const fail = ifCurrent(() => this.#fail(relay));
    relay.socket = socket;
    socket.onclose = fail;
    socket.onnotice = () => {};
    try {
      await socket.connect({ timeout: CONNECT_MS });
    } catch {
      return fail();
    }
    if (relay.socket !== socket) return;
    // With no `since`, which would depend on the clocks. A limit of 0 leaves out what is stored.
    socket.subscribe([{ kinds: [KIND], "#p": [getPublicKey(this.key)], limit: 0 }], {
      alreadyHaveEvent: (id) => this.#seen.has(id),
      onevent: (event) => this.#hear(event),
      onclose: fail,
      oneose: ifCurrent(() => {
        relay.state = "ready";
        this.#review();
      }),
    });
  }

  #hear({ id, pubkey, content }: Event) {
    this.#seen.add(id);
    const [oldest] = this.#seen;
    if (this.#seen.size > REMEMBERED_EVENTS) this.#seen.delete(oldest);
    this.listener.onEvent(pubkey, content);
  }

  async #publish(relay: Relay, sign: (guess: number) => Event, tries: number): Promise<void> {
    const { socket, guess } = relay;
    if (!socket || relay.state !== "ready" || relay.isPaused) return;
    try {
      await socket.publish(sign(guess));
      relay.failures = 0;
      relay.refuses = false;
      relay.refusals = Math.max(0, relay.refusals - 0.25);
      this.#review();
    } catch (error) {
      if (relay.socket !== socket) return;
      const why = error instanceof Error ? error.message : "";
      if (why === "publish timed out") return this.#fail(relay);
      if (why.startsWith("duplicate")) return;
      if (!why.startsWith("invalid") || tries === 1)
        return this.#pause(relay, !why.startsWith("rate-limited"));
      if (relay.guess === guess) relay.guess = (guess + 1) % CLOCK_GUESSES.length;
      return this.#publish(relay, sign, tries - 1);
    }
  }

  #pause(relay: Relay, refuses: boolean) {
    if (relay.isPaused) return;
    Object.assign(relay, { isPaused: true, refuses: refuses || relay.refusals >= MOST_THROTTLED });
    relay.timers.pause = setTimeout(
      () => {
        relay.isPaused = false;
      },
      this.#backOff(relay.refusals++),
    );
    this.#review();
  }

  #fail(relay: Relay) {
    this.#hangUp(relay);
    relay.state = "down";
    relay.timers.connect = setTimeout(() => this.#connect(relay), this.#backOff(relay.failures++));
    this.#review();
  }

  #backOff(times: number) {
    const [first, longest] = this.options.backOffMs ?? [1000, 30_000];
    return Math.min(first * 2 ** times, longest) * (1 + Math.random() / 4);
  }

  #hangUp(relay: Relay) {
    const { socket } = relay;
    clearTimeout(relay.timers.connect);
    relay.socket = undefined;
    if (!socket) return;
    for (const subscription of socket.openSubs.values()) subscription.close();
    // Later, as nostr-tools sends nothing at once, and sending on a closed socket is an error.
    setTimeout(() => socket.close());
  }

  #review() {
    const usable = this.#relays.filter(({ refuses }) => !refuses);
    const status = (["ready", "connecting"] as const).find((state) =>
      usable.some((relay) => relay.state === state),
    );
    if (this.status === (status ?? "none")) return;
    this.status = status ?? "none";
    this.listener.onStatus(this.status);
  }
}
