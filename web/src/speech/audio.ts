// The one audio context, for sounds and the voice. Browsers let it run only from a tap.
//
// After a lock or a call, iOS may leave a context `interrupted`, or say that it is `running` while
// its clock stands still. Only a new context mends that, so we judge a context by its clock.

import { signal } from "@preact/signals";
import { settings } from "../lib/saved.ts";
import { wait } from "./wait.ts";

const WAKING = { polls: 25, ms: 20 };
/** A clock that has lost more seconds than this has been stopped. */
const MOST_LAG = 0.3;

declare const navigator: { audioSession?: { type: "playback" | "auto" } };

/** Whether the browser wants a tap before it will play anything. */
export const soundBlocked = signal(true);

let context: AudioContext | undefined;
/** The time of day, less the context's own time, when it was made or last seen to run. */
let origin = 0;

const originOf = ({ currentTime }: AudioContext) => Date.now() / 1000 - currentTime;
const hasLagged = (it: AudioContext) => Math.abs(originOf(it) - origin) > MOST_LAG;

/** Call inside every tap, since we cannot tell which of them the browser trusts. */
export function wakeAudio() {
  const { sound, voice } = settings();
  if (!(sound || voice) || !window.AudioContext) return;
  // Or else an iPad's ring switch would silence the mouse.
  if (navigator.audioSession) navigator.audioSession.type = voice ? "playback" : "auto";
  if (!context || hasLagged(context)) {
    context?.close().catch(() => {});
    context = new AudioContext();
    origin = originOf(context);
  }
  confirmRunning();
}

/** The context, if it can be heard just now. */
export const audio = () =>
  context?.state === "running" && !hasLagged(context) ? context : undefined;

/** As `audio`, but gives a context that is starting a moment to do so. */
export const audioSoon = async () => audio() ?? confirmRunning();

async function confirmRunning(): Promise<AudioContext | undefined> {
  const [watched, before] = [context, context?.currentTime];
  if (!watched) return undefined;
  if (watched.state !== "running") watched.resume().catch(() => {});
  const runs = () => watched.state === "running" && watched.currentTime !== before;
  for (let polls = 0; polls < WAKING.polls && !runs(); polls++) {
    await wait(WAKING.ms);
    if (context !== watched) return confirmRunning();
  }
  soundBlocked.value = !runs();
  if (!runs()) return undefined;
  origin = originOf(watched);
  return watched;
}

document.addEventListener("visibilitychange", () => document.hidden || confirmRunning());
