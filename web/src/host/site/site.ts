// The backend that is our own Python, in a worker of this page.

import { asset, ROOT } from "../../lib/root.ts";
import { saved } from "../../lib/saved.ts";
import type { Backend, Socket } from "../backend.ts";
import type { Application } from "../relay/host.ts";
import { keyValues } from "./indexeddb.ts";
import { runJob } from "./jobs.ts";
import type { FromPython } from "./messages.ts";
import { keepForOffline, offlineState, updateNow } from "./offline.ts";
import { progress, showProgressUntil } from "./progress.ts";
import { type Progress, PythonWorker } from "./python-worker.ts";

/** A stored format. It need not be secret, as Python ignores any token that a guest sends. */
const TOKEN = "the-only-device-that-plays-on-this-site";

const DATABASE = `cluejr ${ROOT.pathname}`;

/** Whether Python has been asked to store anything here. */
const used = saved("cluejr.used", false);
const requests = new Map<number, (response: Response) => void>();
const sockets = new Map<number, Socket>();
let lastId = 0;
let started: PythonWorker | undefined;

export const site: Backend = {
  isServer: false,
  token: () => TOKEN,
  path: () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"),
  address: (path) => ROOT.pathname + (path === "/" ? "" : `#${path}`),
  offline: () => offlineState.value,
  loaded: () => python().ready,
  ready,

  onFirstPage() {
    python();
    updateNow();
  },

  async request(method, path, body) {
    if (path === "/api/home" && !started?.isReady && (await holdsNothing())) {
      return fetch(asset("../home.json"));
    }
    const bytes = await new Blob([body ?? ""]).arrayBuffer();
    await ready();
    if (method !== "GET" && !used.read()) {
      used.write(true);
      navigator.storage?.persist?.().catch(() => {});
    }
    python().post("request", ++lastId, TOKEN, method, path, bytes);
    return new Promise((resolve) => requests.set(lastId, resolve));
  },

  connect: () => openSocket((id) => python().post("open", id)),
};

/** The same application for another device. Python decides what each guest may reach. */
export const forGuests: Application = {
  connect: (key, secret) => openSocket((id) => python().post("guest-open", id, key, secret)),

  async request(key, method, path, body) {
    await python().ready;
    python().post("guest-request", ++lastId, key, method, path, body);
    return new Promise((resolve) => requests.set(lastId, resolve));
  },
};

function openSocket(open: (id: number) => void) {
  const id = ++lastId;
  const socket: Socket = {
    onopen: null,
    onmessage: null,
    onclose: null,
    readyState: WebSocket.CONNECTING,
    send: (text) => python().post("message", id, text),
    close: () => sockets.delete(id) && python().post("close", id),
  };
  sockets.set(id, socket);
  ready().then(() => {
    if (!sockets.has(id)) return;
    open(id);
    socket.readyState = WebSocket.OPEN;
    socket.onopen?.(new Event("open"));
  });
  return socket;
}

/** If so, the first page is the same for everyone, and need not wait for Python. */
async function holdsNothing() {
  if (used.read()) return false;
  // A browser that is killed loses its last few seconds of `localStorage`, but keeps the games.
  return keyValues(DATABASE)
    .isEmpty()
    .catch(() => true);
}

async function ready() {
  if (!python().isReady) await showProgressUntil(python().ready);
}

function python() {
  if (started) return started;
  const role = { role: "app", name: DATABASE, seed: testSeed() } as const;
  started = new PythonWorker(role, { onMessage, onLost, onProgress });
  // After the runtime, so that the two do not fetch it side by side.
  started.ready.then(keepForOffline, () => {});
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || !started?.isReady) return;
    started.post("refresh"); // a tab in the background may have missed another's news
    keepForOffline();
  });
  return started;
}

function onMessage([kind, id, value]: FromPython) {
  if (kind === "message") sockets.get(id)?.onmessage?.(new MessageEvent(kind, { data: value }));
  else if (kind === "closed") sockets.get(id)?.onclose?.(new CloseEvent("close"));
  else if (kind === "job") runJob(value).then((result) => python().post("result", id, result));
  else if (kind === "kept") dispatchEvent(new CustomEvent("keptchange", { detail: value }));
  else if (kind === "response") {
    const { status, type, body } = value;
    requests.get(id)?.(new Response(body, { status, headers: { "Content-Type": type } }));
    requests.delete(id);
  }
}

function onProgress(latest: Progress) {
  progress.value = latest;
}

function onLost() {
  for (const resolve of requests.values()) resolve(Response.error());
  requests.clear();
  for (const socket of [...sockets.values()]) socket.onclose?.(new CloseEvent("close"));
}

/** Browser tests set this, so that a game can be played again with the same deal and dice. */
function testSeed() {
  try {
    return localStorage.getItem("cluejr.test-seed") ?? "";
  } catch {
    return "";
  }
}
