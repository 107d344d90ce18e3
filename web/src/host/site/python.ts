// Starts Pyodide in a worker, with our package imported.

import { forgetSnapshot, keepSnapshot, keptSnapshot } from "./snapshot.ts";

const VERSION = new URL("../", location.href);

/** The network failed, so trying again may help. */
export class BrokenDownload extends Error {}

/**
 * @param {boolean} afresh After a failure: trust nothing that was cached.
 * @param {(share: number) => void} onProgress Of the download, from 0 to 1.
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(afresh, onProgress) {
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

/** @param {RequestCache} cache @param {(share: number) => void} onProgress */
async function download(cache, onProgress) {
  const facts = await (await fetch(new URL("runtime.json", VERSION), { cache })).json();
  const folder = new URL(facts.folder, VERSION).href;
  const [wasmAt, pythonAt] = [`${folder}pyodide.asm.wasm`, `${VERSION}python.zip`];
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received / (facts.wasm_bytes + facts.python_bytes));
  };
  const [{ loadPyodide }, wasm, python] = await Promise.all([
    import(/* @vite-ignore */ `${folder}pyodide.js`),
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

/** @param {Promise<Response>} answer @param {number} size @param {(bytes: number) => void} count */
async function whole(answer, size, count) {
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
