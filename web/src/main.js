// Starts the page: the words, the art, and then the screen that the address names.

import "./css/all.css";
import { guardTaps } from "./lib/taps.js";
import { loadText } from "./lib/text.js";
import { hush, wakeVoice } from "./speech/voice.ts";
import { loadArt } from "./pictures/art.js";
import { startRouter } from "./router.js";

// For the browser tests and benchmarks, which ask as the page does.
export { backend } from "./host/backend.ts";
export { say } from "./lib/text.js";

const RETRY_MS = 2000;

guardTaps();
// There are no words to explain with, and the likely cause is a moment of bad Wi-Fi.
start().catch(() => setTimeout(() => location.reload(), RETRY_MS));

async function start() {
  const styled = getComputedStyle(document.documentElement).getPropertyValue("--cream");
  if (!styled) throw new Error("The style sheet has not arrived.");
  await Promise.all([loadText(), loadArt()]);
  addEventListener("click", wakeVoice, { capture: true });
  // Before the tap's own work, which may begin another line.
  addEventListener("click", hush, { capture: true });
  startRouter();
}
