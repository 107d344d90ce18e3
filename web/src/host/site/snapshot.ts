// Python's memory once it has started and imported our package. Starting from it is ten times as
// fast. It is only a cache: where it cannot be kept, Python starts the slow way each time.

/** The site's path is in the name, as other sites may share this host name. */
const CACHE = `cluejr-snapshot ${new URL("../../", location.href).pathname}`;
/** It fits one version of the site, in one version of the browser. */
const KEY = new URL(`snapshot?${encodeURIComponent(navigator.userAgent)}`, location.href);

export async function keptSnapshot() {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    const memory = await kept?.arrayBuffer();
    // Pyodide would hang on one that is damaged.
    return memory && (await digest(memory)) === kept?.headers.get("ETag") ? memory : undefined;
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(memory: Uint8Array<ArrayBuffer>) {
  await forgetSnapshot();
  try {
    const headers = { ETag: await digest(memory) };
    await (await caches.open(CACHE)).put(KEY, new Response(memory, { headers }));
  } catch {}
}

const digest = async (memory: BufferSource) =>
  new Uint32Array(await crypto.subtle.digest("SHA-1", memory)).join("-");

export async function forgetSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {}
}
