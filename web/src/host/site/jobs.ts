// Slow jobs go to a second worker, so that they never hold up a tap. It lives only while needed.

import type { FromPython } from "./messages.ts";
import { PythonWorker } from "./python-worker.ts";

const IDLE_MS = 20_000;

let worker: PythonWorker | undefined;
const waiting = new Map<number, (result: string | null) => void>();
let [lastJob, timer] = [0, 0];

/** Gives null if it failed. */
export function runJob(job: string): Promise<string | null> {
  clearTimeout(timer);
  worker ??= new PythonWorker({ role: "jobs" }, { onMessage: finish, onLost: giveUp });
  const id = ++lastJob;
  worker.ready.then(() => worker?.post("job", id, job), giveUp);
  return new Promise((resolve) => waiting.set(id, resolve));
}

function finish([kind, id, result]: FromPython) {
  if (kind !== "result") return;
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
