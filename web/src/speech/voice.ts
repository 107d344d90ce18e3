// The mouse's voice: one line at a time, a recorded phrase after another.

import { computed, signal } from "@preact/signals";
import { settings } from "../lib/saved.ts";
import { audioSoon, soundBlocked, wakeAudio } from "./audio.ts";
import { clipOf, clipsFailing, fetchClips } from "./clips.ts";
import { speakOnDevice, wakeDeviceVoice } from "./device-voice.ts";
import { mouthing } from "./mouth.ts";
import { wait } from "./wait.ts";

/** A line whose clips take longer to come is not said. */
const LOADING_MS = 2000;
/** The breath after a phrase, in seconds. */
const BREATH = { withinSentence: 0.02, afterSentence: 0.2 };

interface Performance {
  stop: AbortController;
  hasClips: boolean;
  over: Promise<void>;
}

let current: Performance | null = null;
let woken = false;
let silenced = false;
/** Whether the last line's clips failed to come. If so, nothing waits for the next one's. */
const starved = signal(false);

/** Whether the mouse is silent because its clips cannot be fetched. */
export const voiceMissing = computed(() => starved.value && clipsFailing.value);

/** Whether the mouse is silent until the next tap. It reads a signal. */
export const voiceNeedsTap = () => soundBlocked.value && settings().voice && !!window.AudioContext;

/** Call inside a tap. Until the first, nothing can be heard, and no clip is fetched. */
export function wakeVoice() {
  wakeAudio();
  if (!settings().voice) return;
  woken = true;
  wakeDeviceVoice();
  fetchClips();
}

/** Cuts short whatever is being said. A polite line is dropped sooner than interrupt another. */
export function speak({ phrases }: { phrases: string[] }, { politely = false } = {}) {
  if (!phrases.length || silenced || !settings().voice || (politely && isSpeaking())) return;
  hush();
  dispatchEvent(new CustomEvent("speak", { detail: phrases }));
  if (!woken || document.hidden) return;
  const line = { stop: new AbortController(), hasClips: false, over: Promise.resolve() };
  const stopped = new Promise((resolve) => line.stop.signal.addEventListener("abort", resolve));
  line.over = Promise.race([perform(phrases, line), stopped]).then(() => {
    if (current === line) current = null;
  });
  current = line;
}

const isSpeaking = () => Boolean(current && (current.hasClips || !starved.peek()));

/** Settles when the line that is being said is over, or has been cut short or given up. */
export async function lineOver() {
  if (isSpeaking()) await current?.over;
}

/** While it is on, nothing is said. */
export function silence(on: boolean) {
  silenced = on;
  if (on) hush();
}

export function hush() {
  current?.stop.abort();
  current = null;
}

async function perform(phrases: string[], line: Performance) {
  const stopped = line.stop.signal;
  const context = await audioSoon();
  if (!context) return;
  const loading = Promise.all(phrases.map((phrase) => decoded(phrase, context)));
  const sounds = await Promise.race([loading.catch(() => null), wait(LOADING_MS)]);
  starved.value = !sounds;
  line.hasClips = true;
  for (const [index, sound] of (sounds ?? []).entries()) {
    if (stopped.aborted) return;
    const breath = /[.!?…]$/.test(phrases[index]) ? BREATH.afterSentence : BREATH.withinSentence;
    if (sound) await mouthing(play(sound, breath, context, stopped), stopped, sound);
    else await mouthing(speakOnDevice(phrases[index], stopped), stopped);
  }
}

async function decoded(phrase: string, context: AudioContext) {
  const clip = await clipOf(phrase);
  return clip && context.decodeAudioData(clip);
}

async function play(
  buffer: AudioBuffer,
  breath: number,
  context: AudioContext,
  until: AbortSignal,
) {
  const source = new AudioBufferSourceNode(context, { buffer });
  const stop = () => source.stop();
  until.addEventListener("abort", stop);
  source.connect(context.destination);
  source.start();
  // By the time of day, since a context that a phone call has stopped never reports the end.
  await wait((buffer.duration + breath) * 1000);
  until.removeEventListener("abort", stop);
  stop();
}

document.addEventListener("visibilitychange", () => document.hidden && hush());
