// Serves one whole version of the site from a cache. The build puts `SITE` above this line.

/** @type {{version: string, files: Record<string, string>}} Each file's hash, by its path. */
// @ts-expect-error
const { version, files } = SITE;
const worker = /** @type {any} */ (self);
const ROOT = new URL(".", location.href);
/** The path is in the name, as other sites may share this host name. */
const CACHE = `cluejr ${ROOT.pathname}`;
const TRIES = 3;
const AT_ONCE = 6;

/** Versions share the cache, and whatever files they have in common. @param {string} path */
const keyOf = (path) => `${new URL(path, ROOT)}?${encodeURIComponent(files[path])}`;

/** The language of a pack of clips. Empty for any other file. @param {string} path */
const voiceOf = (path) => path.match(/^voice\/([^/]+)\//)?.[1] ?? "";

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(event.data?.voice ? keepVoice(event.data.voice) : stopWaitingIfAlone());
worker.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = `${origin}${pathname}`.replace(ROOT.href, "") || "index.html";
  if (event.request.method === "GET" && Object.hasOwn(files, path)) event.respondWith(serve(path));
};

/** Until this has succeeded, the version before stays in use. */
async function keepAll() {
  const kept = await (await caches.open(CACHE)).keys();
  // Of the voices, only those that the version before had: the page says which it wants.
  const voices = ["", ...kept.map(({ url }) => voiceOf(url.replace(ROOT.href, "")))];
  await keep(Object.keys(files).filter((path) => voices.includes(voiceOf(path))));
}

/** Keeps one language's clips, and then drops the others'. @param {string} language */
async function keepVoice(language) {
  await keep(Object.keys(files).filter((path) => voiceOf(path) === language));
  const cache = await caches.open(CACHE);
  for (const path of Object.keys(files)) {
    if (![language, ""].includes(voiceOf(path))) await cache.delete(keyOf(path));
  }
}

/** @param {string[]} paths */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  const keepSome = async () => {
    for (let path = paths.pop(); path; path = paths.pop()) {
      if (!(await cache.match(keyOf(path)))) await cache.put(keyOf(path), await fetchWhole(path));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepSome));
}

/** @param {string} path @returns {Promise<Response>} */
async function fetchWhole(path, tries = TRIES) {
  // Some hosts add a script to every page, and redirect `index.html`, so it is only looked at.
  const isPage = path === "index.html";
  try {
    const response = await fetch(isPage ? ROOT : new URL(path, ROOT), {
      integrity: isPage ? "" : files[path],
      cache: tries < TRIES || isPage ? "reload" : "default",
    });
    const body = await response.blob();
    if (!response.ok || (isPage && !(await body.text()).includes(`"${version}/`))) {
      throw new Error(`${path} is not of version ${version}`);
    }
    return new Response(body, { headers: { "Content-Type": body.type } });
  } catch (error) {
    if (tries === 1) throw error;
    return fetchWhole(path, tries - 1);
  }
}

/** @param {string} path */
async function serve(path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path));
  if (kept) return kept;
  // The cache has been emptied under us. If this version has left the host too, start afresh.
  const response = await fetchWhole(path).catch(async (error) => {
    if (path !== "index.html") throw error;
    const newer = await fetch(ROOT, { cache: "reload" });
    await worker.registration.unregister();
    return newer;
  });
  if (path !== "index.html") cache.put(keyOf(path), response.clone()).catch(() => {});
  return response;
}

async function takeOver() {
  const [cache, current] = [await caches.open(CACHE), new Set(Object.keys(files).map(keyOf))];
  // A still newer version may be filling the cache just now. It will clear up in its turn.
  const keys = worker.registration.installing ? [] : await cache.keys();
  for (const key of keys) if (!current.has(key.url)) await cache.delete(key);
  await worker.clients.claim();
}

async function stopWaitingIfAlone() {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => new URL(".", url).href === ROOT.href);
  if (ours.length <= 1) await worker.skipWaiting();
}
