// A Web Worker that runs our Python: either the application, or the slow jobs that it hands out.

import { keyValues } from "./indexeddb.ts";
import type { FromWorker, Start, ToPython } from "./messages.ts";
import { BrokenDownload, type Pyodide, type PythonObject, startPython } from "./python.ts";

/** As in `worker/host.py`. */
interface WorkerHost {
  request(id: number, token: string, method: string, path: string, body: PythonObject): void;
  guest_request(id: number, key: string, method: string, path: string, body: string): void;
  open(id: number): void;
  guest_open(id: number, key: string, secret: string): void;
  message(id: number, text: string): void;
  close(id: number): void;
  refresh(): void;
}
type HostModule = { WorkerHost(page: object, seed: string): WorkerHost };
type JobsModule = { do_job(job: string): string };
type PythonBytes = { toJs(): Uint8Array<ArrayBuffer> };

const textOf = (bytes: PythonBytes) => new TextDecoder().decode(bytes.toJs());
const post = (...message: FromWorker) => self.postMessage(message);

self.onmessage = async ({ data: start }: MessageEvent<Start>) => {
  // Pyodide avoids a feature that crashes iOS 18. It knows an iPad as "MacIntel" with a touch
  // screen, which is what the page's `navigator` says, and a worker's does not.
  Object.defineProperties(navigator, {
    platform: { value: start.platform },
    maxTouchPoints: { value: start.maxTouchPoints },
  });
  try {
    const python = await startPython(start.afresh, (share) => post("progress", share));
    python._api.on_fatal = () => post("failed", "fault");
    const hear = start.role === "app" ? application(python, start.name, start.seed) : jobs(python);
    self.onmessage = ({ data }: MessageEvent<ToPython>) => hear(data);
    post("ready");
  } catch (error) {
    if (!(error instanceof BrokenDownload)) console.error(error);
    post("failed", error instanceof BrokenDownload ? "download" : "fault");
  }
};

function application(python: Pyodide, name: string, seed: string) {
  const stored = keyValues(name);
  const otherTabs = new BroadcastChannel(name);
  const waiting = new Map<number, (result: string | null) => void>();
  let lastJob = 0;
  const page = {
    ...stored,
    post,
    respond: (id: number, status: number, type: string, bytes: PythonBytes) => {
      // Handed over and not copied, as a backup can be very large.
      const body = bytes.toJs();
      const message: FromWorker = ["response", id, { status, type, body }];
      self.postMessage(message, { transfer: [body.buffer] });
    },
    async write(changes: PythonBytes, expected: string) {
      const written = await stored.write(textOf(changes), expected);
      if (written) otherTabs.postMessage(null);
      return written;
    },
    job: (job: string) =>
      new Promise((resolve, reject) => {
        waiting.set(++lastJob, (result) => (result ? resolve(result) : reject(new Error("job"))));
        post("job", lastJob, job);
      }),
  };
  const host = python.pyimport<HostModule>("cluejr.worker.host").WorkerHost(page, seed);
  otherTabs.onmessage = () => host.refresh();

  return (message: ToPython) => {
    switch (message[0]) {
      case "request": {
        const [, id, token, method, path, body] = message;
        const bytes = python.toPy(new Uint8Array(body));
        host.request(id, token, method, path, bytes);
        return bytes.destroy();
      }
      case "open":
        return host.open(message[1]);
      case "guest-request":
        return host.guest_request(message[1], message[2], message[3], message[4], message[5]);
      case "guest-open":
        return host.guest_open(message[1], message[2], message[3]);
      case "message":
        return host.message(message[1], message[2]);
      case "close":
        return host.close(message[1]);
      case "refresh":
        return host.refresh();
      case "result":
        waiting.get(message[1])?.(message[2]);
        waiting.delete(message[1]);
    }
  };
}

function jobs(python: Pyodide) {
  const { do_job } = python.pyimport<JobsModule>("cluejr.worker.jobs");
  return (message: ToPython) => {
    if (message[0] === "job") post("result", message[1], do_job(message[2]));
  };
}
