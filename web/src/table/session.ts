// A visit to one table: its state, and what a tap can ask of Python. Screens never use the socket.

import { signal } from "@preact/signals";
import { backend } from "../host/backend.ts";
import type { CaseMessage, Desk, React, TableMessage } from "../host/types.ts";
import { settings } from "../lib/saved.ts";
import { report } from "../parts/notice.tsx";
import type { TableCommand } from "./commands.ts";
import { deskOf, isShared, myMove, turnOf } from "./facts.ts";
import { gameMemoryOf, remember } from "./memory.ts";
import { arrive, reduce, toStore } from "./reduce.ts";
import { shownReactions } from "./shown-reactions.ts";
import { type Link, TableSocket } from "./socket.ts";
import type { Card, Marking, TableEvent, TableState } from "./state.ts";

/** A busy lobby, or computers playing on, can make a command stale several times over. */
const TRIES = 12;

export class Session {
  readonly case = signal<CaseMessage | null>(null);
  readonly state = signal<TableState | null>(null);
  readonly link = signal<Link>({ is: "connecting" });
  readonly reactions = shownReactions();
  readonly #sending = signal(0);
  readonly #socket: TableSocket;
  readonly #closed = new AbortController();
  #requests: Promise<unknown> = Promise.resolve();
  /** As Python sent it. */
  #latest?: TableMessage;

  constructor(code: string, pass: string | null) {
    this.#socket = new TableSocket(code, pass, {
      onCase: (message) => {
        this.case.value ??= message;
      },
      onTable: (table) => this.#hear(table),
      onReaction: this.reactions.hear,
      onLink: (link) => {
        this.link.value = link;
        if (link.is === "ended") this.close();
      },
    });
  }

  async open() {
    await backend.ready();
    if (!this.#closed.signal.aborted) this.#socket.open(this.#closed.signal);
  }

  close = () => this.#closed.abort();

  /** Whether a tap that needs Python will work. */
  get canSend() {
    return this.link.value.is === "online" && !this.#sending.value;
  }

  dispatch = (event: TableEvent) => {
    const before = this.state.peek();
    const state = before ? reduce(before, event) : event.type === "heard" ? arrive(event) : null;
    if (state?.shown.game) remember(state.shown, toStore(state));
    this.state.value = state;
  };

  /** If the table has moved on, the command is sent again as long as it still means the same. */
  command = (command: TableCommand, stillMeant = (_: TableMessage) => true) => {
    const round = this.#latest?.round;
    return this.#send(async () => {
      for (let tries = 0; tries < TRIES; tries++) {
        const table = this.#latest;
        if (!table || table.round !== round || !stillMeant(table)) return;
        if (await this.#socket.command(command)) return;
      }
    });
  };

  /** Plays an action of the seat whose move it is, in the game or in finishing it. */
  play(action: string) {
    const state = this.state.peek();
    const seat = state && myMove(state);
    if (!state || seat === null || !this.canSend) return;
    this.dispatch({ type: "played", action });
    const { steps } = turnOf(state.shown);
    const unmoved = (table: TableMessage) => turnOf(table).steps === steps;
    if (state.shown.finishing) this.command({ do: "finish", seat, action }, unmoved);
    else this.command({ do: "play", seat, action }, unmoved);
  }

  react = (picture: React["picture"]) => this.#socket.react(picture);

  giveUp(seat: number) {
    const stillFinishing = (table: TableMessage) => table.finishing?.seat === seat;
    this.command({ do: "finish", seat, action: "give-up" }, stillFinishing);
  }

  /** On a shared screen its curtain is drawn. */
  openCard(kind: Card["kind"], seat: number) {
    this.dispatch({ type: "card-opened", kind, seat });
  }

  closeCard = () => this.dispatch({ type: "card-closed" });

  openCurtain = () => {
    const state = this.state.peek();
    if (!state?.card || deskOf(state)) return;
    const { seat, kind } = state.card;
    this.#send(async () => {
      const answer = await this.#socket.ask({ type: "look", seat });
      const hint = kind === "hint" ? await this.#hint(seat) : null;
      if (answer.type === "desk")
        this.dispatch({ type: "curtain-opened", seat, desk: answer.desk, hint });
    });
  };

  askForHint(seat: number) {
    const state = this.state.peek();
    if (state && isShared(state)) return this.openCard("hint", seat);
    const steps = this.#latest?.game?.steps;
    this.#send(async () => {
      const hint = await this.#hint(seat);
      if (hint && this.#latest?.game?.steps === steps) this.dispatch({ type: "hinted", hint });
    });
  }

  /** Crosses a picture off by hand, or rubs its mark out. */
  toggleMark(picture: string) {
    this.#mark((undo, { own_marks, notepad }) => {
      const was = own_marks?.[picture] ?? null;
      const mark = was ? null : notepad.caught === picture ? "circle" : "cross";
      return { make: [picture, mark], undo: [...undo, [picture, was]] };
    });
  }

  circle(picture: string) {
    this.#mark((undo) => ({ make: [picture, "circle"], undo }));
  }

  undoMark = () => this.#mark((undo) => ({ make: undo.at(-1), undo: undo.slice(0, -1) }));

  /** The mark is chosen when its turn to be sent comes, so that a quick second tap is not lost. */
  #mark(choose: (undo: Marking[], desk: Desk) => { make?: Marking; undo: Marking[] }) {
    this.#send(async () => {
      const state = this.state.peek();
      const desk = state && deskOf(state);
      if (!desk || !state) return;
      const { seat } = desk;
      const { make, undo } = choose(state.memory.undo[seat] ?? [], desk);
      if (!make) return;
      const answer = await this.#socket.ask({
        type: "mark",
        seat,
        picture: make[0],
        mark: make[1],
      });
      if (answer.type === "desk") this.dispatch({ type: "marked", desk: answer.desk, undo });
    });
  }

  async #hint(seat: number) {
    const answer = await this.#socket.ask({ type: "hint", seat });
    return answer.type === "hint" ? answer.hint : null;
  }

  #hear(sent: TableMessage) {
    this.#latest = sent;
    const { story, finish } = settings();
    // With "Always finish" off, the result is shown at once.
    if (sent.finishing && !finish) this.giveUp(sent.finishing.seat);
    const table = finish ? sent : { ...sent, finishing: null };
    this.dispatch({ type: "heard", table, memory: gameMemoryOf(table), wantsStory: story });
  }

  /** Requests go one after another, so that each is made against the version that the last made. */
  async #send(request: () => Promise<void>) {
    this.#sending.value++;
    const sent = this.#requests.then(request).catch(report);
    this.#requests = sent.catch(() => {});
    try {
      await sent;
    } finally {
      this.#sending.value--;
    }
  }
}
