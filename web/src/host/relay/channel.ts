// Messages in order and exactly once, over packets that may be late, repeated, reordered or lost.
//
// Invariants:
// - A packet begins with the first part that has not been acknowledged. So any packet that arrives
//   can be used at once, and the next one makes up for one that is lost.
// - Each end has a random id, and a packet with parts names both. So nothing from an earlier
//   channel can be played into this one.
// - An end that asks for a reply repeats itself until it has one. So the reply needs no
//   acknowledgement, and a tap costs two events.

import { bytesToHex } from "nostr-tools/utils";
import { MOST_PACKED, type Packet, type Part, pack } from "./packets.ts";

/** In milliseconds. */
export const TIMING = {
  /** To gather the messages that are sent together. */
  gather: 4,
  /** The same, after a message that another is known to follow. */
  follow: 100,
  /** The least time between two of a host's packets that answer nothing. */
  pace: 300,
  /** How long an acknowledgement waits for something to travel with. */
  acknowledge: 400,
  retry: 1200,
  longestRetry: 4000,
  /** Between calls, once many have gone unanswered. */
  slowCall: 20_000,
  /** After this much quiet, a guest asks whether the host is still there. */
  probe: 20_000,
  /** With no reply for this long, the other end has gone. */
  patience: 10_000,
  /** A host waits this long for a guest who says nothing. */
  silence: 45_000,
};
export type Timing = typeof TIMING;

const PART_CHARACTERS = 8000;
/** No more is tried in one packet, though it might compress well enough. */
const PACKET_CHARACTERS = 200_000;
const MOST_MESSAGE = 4_000_000;
const QUICK_CALLS = 40;

interface Listener {
  transmit(packed: string): void;
  /** The host has answered a call. */
  onOpen?(): void;
  onMessage(text: string): void;
  /** The other end has closed it, or has gone. */
  onEnd(): void;
}

export interface Sending<Label> {
  /** By which it can be withdrawn. */
  label?: Label;
  isFollowed?: boolean;
}

type Timer = "send" | "pace" | "retry" | "patience" | "quiet";

export class Channel<Label = never> {
  readonly id = bytesToHex(crypto.getRandomValues(new Uint8Array(12)));
  readonly #isHost: boolean;
  readonly #timers = new Map<Timer, { timer: number; due: number }>();
  #unacknowledged: { part: Part; label?: Label }[] = [];
  #numbered = 0;
  #sent = 0;
  /** The last part of the latest packet, if that had no room for all. */
  #cutAt = 0;
  /** The last part that a reply must acknowledge. Null while no reply is awaited. */
  #awaited: number | null = null;
  #retries = 0;
  #received = 0;
  #incoming = "";
  /** Whether the other end is repeating itself until it gets our next packet. */
  #isAnswering = false;
  #sending = Promise.resolve();
  #hasEnded = false;

  /** A host gives the id of the end that has called it. With none, this end calls. */
  constructor(
    private readonly listener: Listener,
    private readonly timing: Timing,
    public peer: string | null = null,
  ) {
    this.#isHost = peer !== null;
    if (!this.#isHost) this.probe();
  }

  send(text: string, { label, isFollowed }: Sending<Label> = {}) {
    for (let at = 0; at < text.length; at += PART_CHARACTERS) {
      const end = at + PART_CHARACTERS;
      const part: Part = [++this.#numbered, text.slice(at, end), at === 0, end >= text.length];
      this.#unacknowledged.push({ part, label });
    }
    const paced = this.#isAnswering ? 0 : this.#left("pace");
    // A packet that was full is on its way, and its acknowledgement will send the next.
    const isFull = this.#unacknowledged.some(({ part }) => part[0] === this.#cutAt);
    const gather = isFollowed ? this.timing.follow : this.timing.gather;
    if (!isFull) this.#sendIn(Math.max(gather, paced));
  }

  /** The labels of the messages that may not have arrived yet. */
  get labels() {
    return [...new Set(this.#unacknowledged.flatMap(({ label }) => label ?? []))];
  }

  /** Those of these messages that have not arrived never will. */
  withdraw(labels: Label[]) {
    this.#unacknowledged = this.#unacknowledged.filter(
      ({ label }) => !label || !labels.includes(label),
    );
  }

  /** Asks for a sign of life now. */
  probe() {
    this.#retries = 0;
    this.#awaited ??= 0;
    this.#sendIn(0);
  }

  receive({ from, to, ack, parts, reply, end }: Packet) {
    const isCall = this.#isHost && to === null;
    if (this.#hasEnded || (to !== this.id && !isCall) || from !== (this.peer ?? from)) return;
    if (end) return this.#lose();
    const opens = this.peer === null;
    this.peer = from;
    this.#stop("patience");
    this.#start("quiet", this.#isHost ? this.timing.silence : this.timing.probe, () =>
      this.#isHost ? this.#lose() : this.probe(),
    );
    if (isCall) return this.#sendIn(0);
    this.#acknowledged(ack);
    if (opens) this.listener.onOpen?.();
    const fresh = parts.filter(([number]) => number > this.#received);
    if (reply !== "no") {
      this.#isAnswering ||= fresh.length > 0;
      this.#sendIn(reply === "soon" && fresh.length ? this.timing.acknowledge : 0);
    }
    for (const part of fresh) this.#take(part);
  }

  /** Tells the other end, once. If that is lost, it finds out by waiting. */
  close() {
    if (this.#hasEnded) return;
    this.#end();
    const packed = pack({
      from: this.id,
      to: this.peer,
      ack: 0,
      parts: [],
      reply: "no",
      end: true,
    });
    if (this.peer && typeof packed === "string") this.listener.transmit(packed);
  }

  #acknowledged(ack: number) {
    const before = this.#unacknowledged.length;
    this.#unacknowledged = this.#unacknowledged.filter(({ part }) => part[0] > ack);
    const awaited = this.#awaited ?? 0;
    if (!this.#unacknowledged.some(({ part }) => part[0] <= awaited)) {
      this.#awaited = null;
      this.#retries = 0;
      this.#stop("retry");
    }
    const hasUnsent = this.#unacknowledged.some(({ part }) => part[0] > this.#sent);
    if (hasUnsent && this.#unacknowledged.length < before) this.#sendIn(0);
  }

  #take([number, text, isFirst, isLast]: Part) {
    if (this.#hasEnded) return;
    this.#received = number;
    this.#incoming = isFirst ? text : this.#incoming + text;
    if (this.#incoming.length > MOST_MESSAGE) this.#lose();
    else if (isLast) this.listener.onMessage(this.#incoming);
  }

  /** Unless a packet is to go sooner anyway. */
  #sendIn(ms: number) {
    if (this.#timers.has("send") && this.#left("send") <= ms) return;
    this.#start("send", ms, () => {
      this.#sending = this.#sending.then(() => this.#transmit());
    });
  }

  async #transmit() {
    const all = this.peer ? this.#unacknowledged.map(({ part }) => part) : [];
    const needsReply = this.#awaited !== null || (all.length > 0 && !this.#isAnswering);
    const head = { from: this.id, to: this.peer, ack: this.#received };
    this.#isAnswering = false;
    let size = 0;
    let parts = all.filter(([, text]) => {
      size += text.length;
      return size <= PACKET_CHARACTERS;
    });
    for (; ; parts = parts.slice(0, Math.ceil(parts.length / 2))) {
      const isFull = parts.length < all.length;
      const packed = await pack({
        ...head,
        parts,
        reply: isFull ? "now" : needsReply ? "soon" : "no",
      });
      if (this.#hasEnded) return;
      if (packed.length > MOST_PACKED) continue;
      this.#sent = parts.at(-1)?.[0] ?? this.#sent;
      this.#cutAt = isFull ? this.#sent : 0;
      if (isFull || needsReply) this.#awaitReply();
      if (this.#isHost) this.#start("pace", this.timing.pace, () => {});
      return this.listener.transmit(packed);
    }
  }

  #awaitReply() {
    const { retry, longestRetry, slowCall, patience } = this.timing;
    const wait = Math.min(retry * 1.5 ** this.#retries, longestRetry);
    this.#awaited = this.#sent;
    this.#start("retry", this.#retries > QUICK_CALLS ? slowCall : wait, () => {
      this.#retries++;
      this.#sendIn(0);
    });
    if (this.peer && !this.#timers.has("patience"))
      this.#start("patience", patience, () => this.#lose());
  }

  #start(name: Timer, ms: number, act: () => void) {
    this.#stop(name);
    if (this.#hasEnded) return;
    const timer = setTimeout(() => {
      this.#timers.delete(name);
      act();
    }, ms);
    this.#timers.set(name, { timer, due: performance.now() + ms });
  }

  #stop(name: Timer) {
    clearTimeout(this.#timers.get(name)?.timer);
    this.#timers.delete(name);
  }

  #left(name: Timer) {
    return (this.#timers.get(name)?.due ?? 0) - performance.now();
  }

  #lose() {
    this.#end();
    this.listener.onEnd();
  }

  #end() {
    this.#hasEnded = true;
    for (const name of [...this.#timers.keys()]) this.#stop(name);
  }
}
