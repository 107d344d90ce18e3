// Serves one whole version of the site from a cache. The build puts `SITE` above this line.

import type { ToServiceWorker } from "./messages.ts";

/** `files` has each file's hash, by its path. */
declare const SITE: { version: string; files: Record<string, string> };

// TypeScript's own types for a service worker cannot be used beside those for a page.
type Lasting = { waitUntil(work: Promise<unknown>): void };
type Fetching = { request: Request; respondWith(response: Promise<Response>): void };
declare const self: {
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
  onmessage(event: Lasting & MessageEvent<ToServiceWorker>): void;
  onfetch(event: Fetching): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
};

const { version, files } = SITE;
const ROOT = new URL(".", location.href);
/** The path is in the name, as other sites may share this host name. */
const CACHE = `cluejr ${ROOT.pathname}`;
const TRIES = 3;
const AT_ONCE = 6;

/** Versions share the cache, and whatever files they have in common. */
const keyOf = (path: string) => `${new URL(path, ROOT)}?${encodeURIComponent(files[path])}`;

/** The language of a pack of clips. Empty for any other file. */
const voiceOf = (path: string) => path.match(/^voice\/([^/]+)\//)?.[1] ?? "";

self.oninstall = (event) => event.waitUntil(keepAll());
self.onactivate = (event) => event.waitUntil(takeOver());
self.onmessage = (event) => {
  const { data, ports } = event;
  event.waitUntil(data === "take over" ? stopWaitingIfAlone() : keepVoice(data.voice, ports[0]));
};
self.onfetch = (event) => {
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

/** Keeps one language's clips, and tells the page whether it has them all. */
async function keepVoice(language: string, page?: MessagePort) {
  const packs = Object.keys(files).filter((path) => voiceOf(path) === language);
  // One at a time, since a game that is being played may want the line too.
  const [{ status }] = await Promise.allSettled([keep(packs, 1)]);
  page?.postMessage(status === "fulfilled");
}

async function keep(paths: string[], atOnce = AT_ONCE) {
  const cache = await caches.open(CACHE);
  const keepSome = async () => {
    for (let path = paths.pop(); path; path = paths.pop()) {
      if (!(await cache.match(keyOf(path)))) await cache.put(keyOf(path), await fetchWhole(path));
    }
  };
  await Promise.all(Array.from({ length: atOnce }, keepSome));
}

async function fetchWhole(path: string, tries = TRIES): Promise<Response> {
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

async function serve(path: string) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path));
  if (kept) return kept;
  // The cache has been emptied under us. If this version has left the host too, start afresh.
  const response = await fetchWhole(path).catch(async (error) => {
    if (path !== "index.html") throw error;
    const newer = await fetch(ROOT, { cache: "reload" });
    await self.registration.unregister();
    return newer;
  });
  if (path !== "index.html") cache.put(keyOf(path), response.clone()).catch(() => {});
  return response;
}

async function takeOver() {
  const [cache, current] = [await caches.open(CACHE), new Set(Object.keys(files).map(keyOf))];
  // A still newer version may be filling the cache just now. It will clear up in its turn.
  const keys = self.registration.installing ? [] : await cache.keys();
  for (const key of keys) if (!current.has(key.url)) await cache.delete(key);
  await self.clients.claim();
}

async function stopWaitingIfAlone() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => new URL(".", url).href === ROOT.href);
  if (ours.length <= 1) await self.skipWaiting();
}
