// Waiting for the guide to finish, and then for a child. A hidden page waits for her to come back.

import { pause } from "../lib/motion.ts";
import { lineOver } from "./voice.ts";

/** Waits for at least `ms`, for a picture to be looked at and the guide to finish with it. */
export async function afterSpeech(ms: number) {
  await pause(ms);
  await lineOver();
  if (!document.hidden) return;
  await new Promise((shown) =>
    document.addEventListener("visibilitychange", shown, { once: true }),
  );
  await afterSpeech(ms);
}

/**
 * Calls `then` after `ms` in which the guide has said nothing, the page has been in sight, and none
 * of the `interruptions` has happened. Gives a function that cancels it.
 */
export function afterQuiet(ms: number, then: () => void, interruptions: string[] = []) {
  const over = new AbortController();
  let [timer, attempts] = [0, 0];
  const cancel = () => {
    over.abort();
    clearTimeout(timer);
  };
  const begin = async () => {
    clearTimeout(timer);
    const attempt = ++attempts;
    // A line begins just after its event, or later in the drawing that asked for this wait.
    await Promise.resolve();
    await lineOver();
    if (attempt !== attempts || over.signal.aborted || document.hidden) return;
    timer = window.setTimeout(() => {
      cancel();
      then();
    }, ms);
  };
  for (const type of ["speak", "visibilitychange", ...interruptions])
    addEventListener(type, begin, { capture: true, signal: over.signal });
  begin();
  return cancel;
}
