// Starts the page: the words, the art, and then the screen that the address names.

import "./css/all.css";
import "./small-modules.ts";
import { render } from "preact";
import { isToy, screenRoot } from "./lib/controls.ts";
import { guardTaps } from "./lib/taps.ts";
import { loadText, say } from "./lib/text.ts";
import { followTextSize } from "./lib/text-size.ts";
import { Overlays } from "./parts/dialog.tsx";
import { Glow } from "./parts/glow.tsx";
import { Loading } from "./parts/loading.tsx";
import { Notices, notice } from "./parts/notice.tsx";
import { loadArt } from "./pictures/sheets.ts";
import { Router, startRouter } from "./router.tsx";
import { OneSwitch } from "./scan/one-switch.tsx";
import { hush, voiceMissing, wakeVoice } from "./speech/voice.ts";

// For the browser tests and benchmarks, which ask as the page does.
export { backend } from "./host/backend.ts";
export { loadToys } from "./toys/toy.tsx";
export { say };

const RETRY_MS = 2000;

guardTaps();
// There are no words to explain with, and the likely cause is a moment of bad Wi-Fi.
start().catch(() => setTimeout(() => location.reload(), RETRY_MS));

async function start() {
  const styled = getComputedStyle(document.documentElement).getPropertyValue("--cream");
  if (!styled) throw new Error("The style sheet has not arrived.");
  followTextSize();
  await Promise.all([loadText(), loadArt()]);
  addEventListener("click", wakeVoice, { capture: true });
  // Before the tap's own work, which may begin another line. A toy does not interrupt the mouse.
  addEventListener("click", ({ target }) => isToy(target) || hush(), { capture: true });
  voiceMissing.subscribe((missing) => missing && notice(say("device.voice-missing"), "icon-muted"));
  const screen = screenRoot();
  screen.replaceChildren();
  render([<Router />, <Overlays />, <Notices />, <Glow />, <OneSwitch />, <Loading />], screen);
  startRouter();
}
