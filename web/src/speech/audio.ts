// The one audio context, for sounds and the voice. Browsers let it run only from a tap.

import { settings } from "../lib/saved.js";

const WAKING_MS = 500;

/** @type {AudioContext | undefined} */
let context;

/** Call inside a tap. iOS stops the context whenever the screen is locked, so at every tap. */
export function wakeAudio() {
  const { sound, voice } = settings();
  if (!(sound || voice) || !window.AudioContext) return;
  // Or else an iPad's ring switch would silence the mouse.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = voice ? "playback" : "auto";
  context ??= new AudioContext();
  resume();
}

/** The context, if it can be heard just now. */
export const audio = () => (context?.state === "running" ? context : undefined);

/** As `audio`, but gives a context that is starting a moment to do so. */
export async function audioSoon() {
  if (context && !audio()) {
    await Promise.race([resume(), new Promise((late) => setTimeout(late, WAKING_MS))]);
  }
  return audio();
}

const resume = () => (audio() ? undefined : context?.resume().catch(() => {}));

document.addEventListener("visibilitychange", () => document.hidden || resume());
