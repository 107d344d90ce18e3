// The mouse's voice: one line at a time, a recorded phrase after another.

import { audioSoon, wakeAudio } from "./audio.ts";
import { clipOf, fetchClips } from "./clips.ts";
import { speakOnDevice, wakeDeviceVoice } from "./device-voice.ts";
import { settings } from "../lib/saved.js";

/** A line whose clips take longer to come is not said. */
const LOADING_MS = 2000;
/** The breath after a phrase, in seconds. */
const BREATH = { withinSentence: 0.02, afterSentence: 0.2 };

/** @type {{stop: AbortController, ready: boolean, over: Promise<void>} | null} */
let current = null;
let woken = false;
let silenced = false;
/** Whether the last line's clips failed to come. If so, nothing waits for the next one's. */
let starved = false;

/** Call inside a tap. Until the first, nothing can be heard, and no clip is fetched. */
export function wakeVoice() {
  wakeAudio();
  if (woken || !settings().voice) return;
  woken = true;
  wakeDeviceVoice();
  fetchClips();
}

/**
 * Cuts short whatever is being said.
 * @param {{phrases: string[]}} speech
 * @param {{politely?: boolean}} [options] A polite line is dropped sooner than interrupt another.
 */
export function speak({ phrases }, { politely = false } = {}) {
  if (!phrases.length || silenced || !settings().voice || (politely && isSpeaking())) return;
  hush();
  dispatchEvent(new CustomEvent("speak", { detail: phrases }));
  if (!woken || document.hidden) return;
  const line = { stop: new AbortController(), ready: false, over: Promise.resolve() };
  const stopped = new Promise((resolve) => line.stop.signal.addEventListener("abort", resolve));
  line.over = Promise.race([perform(phrases, line), stopped]).then(() => {
    if (current === line) current = null;
  });
  current = line;
}

const isSpeaking = () => Boolean(current && (current.ready || !starved));

/** Settles when the line that is being said is over, or has been cut short or given up. */
export async function lineOver() {
  if (isSpeaking()) await current?.over;
}

/** While it is on, nothing is said. @param {boolean} on */
export function silence(on) {
  silenced = on;
  if (on) hush();
}

export function hush() {
  current?.stop.abort();
  current = null;
}

/** @param {string[]} phrases @param {{stop: AbortController, ready: boolean}} line */
async function perform(phrases, line) {
  const { signal } = line.stop;
  const context = await audioSoon();
  if (!context) return;
  const loading = Promise.all(phrases.map((phrase) => decoded(phrase, context)));
  const sounds = await Promise.race([loading.catch(() => null), after(LOADING_MS)]);
  starved = !sounds;
  line.ready = true;
  for (const [index, sound] of (sounds ?? []).entries()) {
    if (signal.aborted) return;
    const breath = /[.!?…]$/.test(phrases[index]) ? BREATH.afterSentence : BREATH.withinSentence;
    if (sound) await play(sound, breath, context, signal);
    else await speakOnDevice(phrases[index], signal);
  }
}

/** @param {string} phrase @param {AudioContext} context */
async function decoded(phrase, context) {
  const clip = await clipOf(phrase);
  return clip && context.decodeAudioData(clip);
}

/**
 * @param {AudioBuffer} buffer @param {number} breath
 * @param {AudioContext} context @param {AbortSignal} signal
 */
async function play(buffer, breath, context, signal) {
  const source = new AudioBufferSourceNode(context, { buffer });
  const stop = () => source.stop();
  signal.addEventListener("abort", stop);
  source.connect(context.destination);
  source.start();
  // By the clock, since a context that a phone call has stopped never reports the end.
  await after((buffer.duration + breath) * 1000);
  signal.removeEventListener("abort", stop);
  stop();
}

/** @param {number} ms @returns {Promise<null>} */
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms, null));

document.addEventListener("visibilitychange", () => document.hidden && hush());
