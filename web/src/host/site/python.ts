// Starts Pyodide in a worker, with our package imported.

import { forgetSnapshot, keepSnapshot, keptSnapshot } from "./snapshot.ts";

const VERSION = new URL("../", location.href);

/** The network failed, so trying again may help. */
export class BrokenDownload extends Error {}

/** What `site/build.py` writes about the runtime. */
interface RuntimeFacts {
  folder: string;
  wasm_bytes: number;
  python_bytes: number;
  lock: object;
}

/** The part of Pyodide that we use. */
export interface Pyodide {
  runPython(source: string): unknown;
  pyimport<Module>(name: string): Module;
  toPy(bytes: Uint8Array): PythonObject;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  _api: { on_fatal?: () => void };
}

export interface PythonObject {
  destroy(): void;
}

type Loader = { loadPyodide(options: object): Promise<Pyodide> };
type OnProgress = (share: number) => void;

/** With `afresh`, nothing that was cached is trusted. Progress is the download's, from 0 to 1. */
export async function startPython(afresh: boolean, onProgress: OnProgress) {
  if (afresh) await forgetSnapshot();
  const [{ loadPyodide, options, wasm }, snapshot] = await Promise.all([
    download(afresh ? "reload" : "default", onProgress).catch((cause) => {
      throw new BrokenDownload("", { cause });
    }),
    keptSnapshot(),
  ]);
  if (snapshot) return loadPyodide({ ...options, _loadSnapshot: snapshot });

  // Pyodide would wait for ever for WebAssembly that does not compile.
  if (!WebAssembly.validate(wasm)) throw new Error("This browser cannot compile the runtime.");
  const python = await loadPyodide({ ...options, _makeSnapshot: true });
  python.runPython("from cluejr.worker.host import warm_up; warm_up()");
  keepSnapshot(python.makeMemorySnapshot());
  return python;
}

async function download(cache: RequestCache, onProgress: OnProgress) {
  const listing = await fetch(new URL("runtime.json", VERSION), { cache });
  const facts: RuntimeFacts = await listing.json();
  const folder = new URL(facts.folder, VERSION).href;
  const [wasmAt, pythonAt] = [`${folder}pyodide.asm.wasm`, `${VERSION}python.zip`];
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(received / (facts.wasm_bytes + facts.python_bytes));
  };
  const loader: Promise<Loader> = import(/* @vite-ignore */ `${folder}pyodide.js`);
  const [{ loadPyodide }, wasm, python] = await Promise.all([
    loader,
    whole(fetch(wasmAt, { cache }), facts.wasm_bytes, count),
    whole(fetch(pythonAt, { cache }), facts.python_bytes, count),
    import(/* @vite-ignore */ `${folder}pyodide.asm.js`),
  ]);
  // Pyodide takes these two only by address. From here on, this worker fetches nothing.
  const held = new Map([
    [wasmAt, new Response(wasm, { headers: { "Content-Type": "application/wasm" } })],
    [pythonAt, new Response(python)],
  ]);
  self.fetch = async (address) => held.get(`${address}`) ?? Response.error();
  const options = { indexURL: folder, stdLibURL: pythonAt, lockFileContents: facts.lock };
  return { loadPyodide, options, wasm };
}

async function whole(answer: Promise<Response>, size: number, count: (bytes: number) => void) {
  const { ok, body } = await answer;
  if (!ok || !body) throw new Error("The host refused.");
  const [bytes, reader] = [new Uint8Array(size), body.getReader()];
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, filled);
    filled += part.value.length;
    count(part.value.length);
  }
  if (filled < size) throw new Error("It was cut short.");
  return bytes;
}
