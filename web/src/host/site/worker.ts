// A Web Worker that runs our Python: either the application, or the slow jobs that it hands out.
// A message, either way, is [kind, id, ...values].

import { keyValues } from "./indexeddb.ts";
import { BrokenDownload, startPython } from "./python.ts";

/** @param {unknown[]} message */
const post = (...message) => self.postMessage(message);

/** @typedef {Record<string, (id: number, ...values: any[]) => void>} Handlers */

self.onmessage = async ({ data: { role, afresh, name, seed, maxTouchPoints } }) => {
  // Pyodide avoids a feature that crashes iOS 18. An iPad calls itself a Mac, so Pyodide tells it
  // by its touch screen, which a worker's `navigator` does not mention.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  try {
    const python = await startPython(afresh, (share) => post("progress", 0, share));
    python._api.on_fatal = () => post("failed", 0, "fault");
    const handlers = role === "app" ? application(python, name, seed) : jobs(python);
    self.onmessage = ({ data: [kind, id, ...values] }) => handlers[kind](id, ...values);
    post("ready");
  } catch (error) {
    if (!(error instanceof BrokenDownload)) console.error(error);
    post("failed", 0, error instanceof BrokenDownload ? "download" : "fault");
  }
};

/** @param {any} python @param {string} name The database's. @param {string} seed @returns {Handlers} */
function application(python, name, seed) {
  const { read, write } = keyValues(name);
  const otherTabs = new BroadcastChannel(name);
  /** @type {Map<number, (result: string | null) => void>} */
  const waiting = new Map();
  let lastJob = 0;
  const page = {
    post,
    read,
    /** @param {string} changes @param {string} expected */
    async write(changes, expected) {
      const written = await write(changes, expected);
      if (written) otherTabs.postMessage(null);
      return written;
    },
    /** @param {string} job */
    job: (job) =>
      new Promise((resolve, reject) => {
        waiting.set(++lastJob, (result) => (result ? resolve(result) : reject(new Error("job"))));
        post("job", lastJob, job);
      }),
  };
  const host = python.pyimport("cluejr.worker.host").WorkerHost(page, seed);
  otherTabs.onmessage = () => host.refresh();
  return {
    request(id, token, method, path, body) {
      const bytes = python.toPy(new Uint8Array(body));
      host.request(id, token, method, path, bytes);
      bytes.destroy();
    },
    open: (id) => host.open(id),
    message: (id, text) => host.message(id, text),
    close: (id) => host.close(id),
    refresh: () => host.refresh(),
    result(id, result) {
      waiting.get(id)?.(result);
      waiting.delete(id);
    },
  };
}

/** @param {any} python @returns {Handlers} */
function jobs(python) {
  const { do_job } = python.pyimport("cluejr.worker.jobs");
  return { job: (id, job) => post("result", id, do_job(job)) };
}
