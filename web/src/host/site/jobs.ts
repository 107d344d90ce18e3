// Slow jobs go to a second worker, so that they never hold up a tap. It lives only while needed.

import { PythonWorker } from "./python-worker.ts";

const IDLE_MS = 20_000;

/** @type {PythonWorker | undefined} */
let worker;
/** @type {Map<number, (result: string | null) => void>} */
const waiting = new Map();
let [lastJob, timer] = [0, 0];

/** @param {string} job @returns {Promise<string | null>} Null if it failed. */
export function runJob(job) {
  clearTimeout(timer);
  worker ??= new PythonWorker(
    { role: "jobs" },
    { onMessage: (_, id, result) => finish(id, result), onLost: giveUp },
  );
  const id = ++lastJob;
  worker.ready.then(() => worker?.post("job", id, job), giveUp);
  return new Promise((resolve) => waiting.set(id, resolve));
}

/** @param {number} id @param {string | null} result */
function finish(id, result) {
  waiting.get(id)?.(result);
  waiting.delete(id);
  if (!waiting.size) timer = setTimeout(giveUp, IDLE_MS);
}

function giveUp() {
  worker?.end();
  worker = undefined;
  for (const resolve of waiting.values()) resolve(null);
  waiting.clear();
}
