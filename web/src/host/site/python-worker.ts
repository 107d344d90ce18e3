// The page's end of one worker: starts it, and starts it again when it fails.

const RETRY_MS = [300, 1000, 3000, 6000];
/** A download that brings nothing for this long has stalled; a start that long has hung. */
const PATIENCE_MS = { download: 20_000, fault: 120_000 };
/** A start that fails this often, with all downloaded, will not work in this browser. */
const MOST_FAULTS = 2;

/** @typedef {{share: number, trouble: "download" | "fault" | null}} Progress `fault` is final. */

/**
 * @typedef {object} Listener
 * @property {(kind: string, id: number, value: any) => void} onMessage
 * @property {() => void} onLost It had started, and all that it was asked is now unanswered.
 * @property {(progress: Progress) => void} [onProgress]
 */

export class PythonWorker {
  isReady = false;
  /** @type {Promise<void>} Rejected if this browser cannot run it. */
  ready = Promise.resolve();
  /** @type {Worker | undefined} */
  #worker;
  #settle = { resolve() {}, reject() {} };
  #failures = { download: 0, fault: 0 };
  #timer = 0;

  /** @param {object} settings For `worker.js`. @param {Listener} listener */
  constructor(settings, listener) {
    this.settings = settings;
    this.listener = listener;
    this.#expectStart();
    this.#start(false);
  }

  /** Only while it is ready. @param {unknown[]} message */
  post(...message) {
    if (this.isReady) this.#worker?.postMessage(message);
  }

  end() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.isReady = false;
  }

  #expectStart() {
    this.ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    this.ready.catch(() => {});
  }

  /** @param {boolean} afresh */
  #start(afresh) {
    try {
      this.#worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
    } catch {
      return this.#fail("fault");
    }
    this.#worker.onmessage = ({ data: [kind, id, value] }) => this.#hear(kind, id, value);
    // An error with no message is a script that could not be fetched.
    this.#worker.onerror = ({ message }) => this.#fail(message ? "fault" : "download");
    this.#worker.postMessage({
      ...this.settings,
      afresh,
      maxTouchPoints: navigator.maxTouchPoints,
    });
    this.#watch("download");
  }

  /** @param {string} kind @param {number} id @param {any} value */
  #hear(kind, id, value) {
    if (kind === "failed") this.#fail(value);
    else if (kind === "progress") {
      this.#watch(value < 1 ? "download" : "fault");
      this.listener.onProgress?.({ share: value, trouble: null });
    } else if (kind === "ready") {
      clearTimeout(this.#timer);
      this.isReady = true;
      this.#failures = { download: 0, fault: 0 };
      this.#settle.resolve();
    } else this.listener.onMessage(kind, id, value);
  }

  /** @param {"download" | "fault"} stage */
  #watch(stage) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail(stage), PATIENCE_MS[stage]);
  }

  /** @param {"download" | "fault"} why */
  #fail(why) {
    const wasReady = this.isReady;
    this.end();
    if (wasReady) {
      this.#expectStart();
      this.listener.onLost();
    }
    const failures = ++this.#failures[why];
    const final = why === "fault" && failures >= MOST_FAULTS;
    this.listener.onProgress?.({ share: 0, trouble: final || why === "download" ? why : null });
    if (final) return this.#settle.reject();
    // What came whole is not fetched again, unless it keeps failing.
    const afresh = why === "fault" || failures % RETRY_MS.length === 0;
    const wait = RETRY_MS[Math.min(failures, RETRY_MS.length) - 1];
    this.#timer = setTimeout(() => this.#start(afresh), wait);
  }
}
