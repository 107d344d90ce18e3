// Waiting for a picture to be looked at, and for the guide to finish with it.

import { pause } from "../lib/motion.js";
import { lineOver } from "./voice.ts";

/** @param {number} ms The least time to wait. */
export async function afterSpeech(ms) {
  await pause(ms);
  await lineOver();
}
