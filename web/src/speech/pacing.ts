// Waiting for a picture to be looked at, and for the guide to finish with it.

import { pause } from "../lib/motion.ts";
import { lineOver } from "./voice.ts";

/** Waits for at least `ms`. */
export async function afterSpeech(ms: number) {
  await pause(ms);
  await lineOver();
}
