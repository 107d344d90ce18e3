// The page's end of one worker: starts it, and starts it again when it fails.

import type { Failure, FromPython, FromWorker, Role, Start, ToPython } from "./messages.ts";

const RETRY_MS = [300, 1000, 3000, 6000];
/** A download that brings nothing for this long has stalled; a start that long has hung. */
const PATIENCE_MS = { download: 20_000, fault: 120_000 };
/** A start that fails this often, with all downloaded, will not work in this browser. */
const MOST_FAULTS = 2;

export interface Progress {
  share: number;
  /** `fault` is final. */
  trouble: Failure | null;
}

interface Listener {
  onMessage(message: FromPython): void;
  /** It had started, and all that it was asked is now unanswered. */
  onLost(): void;
  onProgress?(progress: Progress): void;
}

export class PythonWorker {
  isReady = false;
  /** Rejected if this browser cannot run it. */
  ready = Promise.resolve();
  #worker: Worker | undefined;
  #settle = { resolve() {}, reject() {} };
  #failures = { download: 0, fault: 0 };
  #timer = 0;

  constructor(
    private readonly role: Role,
    private readonly listener: Listener,
  ) {
    this.#expectStart();
    this.#start(false);
  }

  /** Only while it is ready. */
  post(...message: ToPython) {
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

  #start(afresh: boolean) {
    try {
      this.#worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
    } catch {
      return this.#fail("fault");
    }
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#hear(data);
    // An error with no message is a script that could not be fetched.
    this.#worker.onerror = ({ message }) => this.#fail(message ? "fault" : "download");
    const { platform, maxTouchPoints } = navigator;
    this.#worker.postMessage({ ...this.role, afresh, platform, maxTouchPoints } satisfies Start);
    this.#watch("download");
  }

  #hear(message: FromWorker) {
    if (message[0] === "failed") this.#fail(message[1]);
    else if (message[0] === "progress") {
      const [, share] = message;
      this.#watch(share < 1 ? "download" : "fault");
      this.listener.onProgress?.({ share, trouble: null });
    } else if (message[0] === "ready") {
      clearTimeout(this.#timer);
      this.isReady = true;
      this.#failures = { download: 0, fault: 0 };
      this.#settle.resolve();
    } else this.listener.onMessage(message);
  }

  #watch(stage: Failure) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail(stage), PATIENCE_MS[stage]);
  }

  #fail(why: Failure) {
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
