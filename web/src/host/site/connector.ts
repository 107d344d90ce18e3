// One connection to IndexedDB, whose `open` may fail, or in Safari never be answered.

const PATIENCE_MS = 5000;
/** Once an `open` has gone unanswered, play must not wait as long again at every action. */
const SHORT_PATIENCE_MS = 50;

export class Connector<Connection extends { close(): void }> {
  #connection: Connection | undefined;
  #opening: Promise<Connection> | undefined;
  #patience = PATIENCE_MS;

  constructor(private readonly open: () => Promise<Connection>) {}

  /** No failure is remembered: the next call tries again. */
  async connect() {
    if (this.#connection) return this.#connection;
    this.#opening ??= this.#openInTime();
    return within(this.#patience, this.#opening);
  }

  drop(connection: Connection) {
    connection.close();
    if (this.#connection === connection) this.#connection = undefined;
  }

  #openInTime() {
    const opening = this.open().then((opened) => this.#keep(opened));
    return within(PATIENCE_MS, opening, () => (this.#patience = SHORT_PATIENCE_MS)).finally(() => {
      this.#opening = undefined;
    });
  }

  /** An answer that comes late is still used. */
  #keep(opened: Connection) {
    this.#patience = PATIENCE_MS;
    this.#connection ??= opened;
    if (this.#connection !== opened) opened.close();
    return this.#connection;
  }
}

function within<T>(ms: number, work: Promise<T>, onLate?: () => void) {
  return new Promise<T>((resolve, reject) => {
    const timer = setTimeout(() => {
      onLate?.();
      reject(new Error("No answer."));
    }, ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
