// Keeps the site for playing offline, and moves to a new version only on the first page.

import { ROOT } from "../../lib/root.js";
import { language } from "../../lib/text.js";

const RETRY_MS = 10_000;

/** Missing over plain HTTP, and refused in some private windows. */
function container() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/** @returns {"ready" | "not-yet" | "never"} */
export function offlineState() {
  const workers = container();
  return !workers ? "never" : workers.controller ? "ready" : "not-yet";
}

/** Fetches this version, or a newer one, until all of it is kept. */
export async function keepForOffline() {
  const again = () => setTimeout(keepForOffline, RETRY_MS);
  try {
    const registration = await container()?.register(new URL("sw.js", ROOT));
    if (!registration) return;
    container()?.ready.then(({ active }) => active?.postMessage({ voice: language.code }));
    // An installed app is seldom loaded anew, so the browser would seldom look by itself.
    if (!registration.installing) await registration.update();
    const { installing } = registration;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.waiting) again();
    });
  } catch {
    if (offlineState() === "not-yet") again();
  }
}

/** If a new version is whole, and no other tab has the old one open, reloads into it. */
export async function updateNow() {
  const workers = container();
  const waiting = workers?.controller && (await workers.getRegistration(ROOT))?.waiting;
  if (!waiting) return;
  workers.oncontrollerchange = () => location.reload();
  waiting.postMessage("take over");
}
