// Starts the page: the words, the art, and then the screen that the address names.

import { wakeSound } from "./lib/sound.js";
import { guardTaps } from "./lib/taps.js";
import { loadText } from "./lib/text.js";
import { wakeVoice } from "./lib/voice.js";
import { loadArt } from "./pictures/art.js";
import { startRouter } from "./router.js";

const RETRY_MS = 2000;

guardTaps();
// Browsers allow sound and speech only after a first use inside a tap.
addEventListener("click", wakeSound, { capture: true });
addEventListener("click", wakeVoice, { capture: true, once: true });

try {
  await Promise.all([loadText(), loadArt()]);
  startRouter();
} catch {
  // There are no words to explain with, and the likely cause is a moment of bad Wi-Fi.
  setTimeout(() => location.reload(), RETRY_MS);
}
