// Keeps the site for playing offline, and moves to a new version only on the first page.

import { signal } from "@preact/signals";
import { ROOT } from "../../lib/root.ts";
import { language } from "../../lib/text.ts";
import type { OfflineState } from "../backend.ts";
import type { ToServiceWorker } from "./messages.ts";

const RETRY_MS = 10_000;

const workers = container();
let retry = 0;

export const offlineState = signal<OfflineState>(workers ? "not-yet" : "never");

/** Missing over plain HTTP, and refused in some private windows. */
function container(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Fetches this version or a newer one, and then this language's voice, until all is kept. */
export async function keepForOffline() {
  if (!workers) return;
  try {
    const registration = await workers.register(new URL("sw.js", ROOT));
    workers.ready.then(({ active }) => active && keepVoice(active));
    // An installed app is seldom loaded anew, so the browser would seldom look by itself.
    if (!registration.installing) await registration.update();
    const { installing } = registration;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.waiting) tryAgainLater();
    });
  } catch {
    if (workers.controller) keepVoice(workers.controller);
    else tryAgainLater();
  }
}

function keepVoice(worker: ServiceWorker) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isKept }: MessageEvent<boolean>) => {
    offlineState.value = isKept ? "ready" : "no-voice";
    if (!isKept) tryAgainLater();
  };
  worker.postMessage({ voice: language.code } satisfies ToServiceWorker, [port2]);
}

function tryAgainLater() {
  clearTimeout(retry);
  retry = setTimeout(keepForOffline, RETRY_MS);
}

/** If a new version is whole, and no other tab has the old one open, reloads into it. */
export async function updateNow() {
  const waiting = workers?.controller && (await workers.getRegistration(ROOT))?.waiting;
  if (!waiting) return;
  workers.oncontrollerchange = () => location.reload();
  waiting.postMessage("take over" satisfies ToServiceWorker);
}
