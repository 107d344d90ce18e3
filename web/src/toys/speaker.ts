// Plays a toy's sound. Each is rendered first and set to one level, so none needs tuning by ear.

import { audioSoon } from "../speech/audio.ts";
import { loudness } from "../speech/sound.ts";
import { lengthOf, type Sound, schedule } from "../speech/synth.ts";

const RATE = 24_000;
const HIGHEST_HZ = 4500;
/** The loudest tenth of a second is at -25 dBFS RMS, which is 5 dB under the mouse's speech. */
const LEVEL = { rms: 0.056, peak: 0.25, samples: RATE / 10 };
const FADE = 0.02;

let current: GainNode | undefined;

/** It ends the sound before it, since many at once would be louder than the mouse. */
export async function playToySound(sound: Sound) {
  if (!loudness()) return;
  const [context, buffer] = await Promise.all([audioSoon(), render(sound)]);
  if (!context) return;
  current?.gain.setTargetAtTime(0, current.context.currentTime, FADE);
  current = new GainNode(context, { gain: loudness() });
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(current).connect(context.destination);
  source.start();
}

/** As it is heard. With a `volume`, as one of the game's own sounds is: live, at no set level. */
export async function render(sound: Sound, volume?: number) {
  const context = new OfflineAudioContext(1, Math.ceil((lengthOf(sound) + FADE) * RATE), RATE);
  const soft = new BiquadFilterNode(context, { type: "lowpass", frequency: HIGHEST_HZ });
  soft.connect(context.destination);
  schedule(sound, volume ?? 1, volume ? context.destination : soft);
  const buffer = await context.startRendering();
  if (!volume) setLevel(buffer.getChannelData(0));
  return buffer;
}

function setLevel(samples: Float32Array) {
  let [peak, energy, most] = [0, 0, 0];
  for (let index = 0; index < samples.length; index++) {
    energy += samples[index] ** 2;
    if (index >= LEVEL.samples) energy -= samples[index - LEVEL.samples] ** 2;
    most = Math.max(most, energy);
    peak = Math.max(peak, Math.abs(samples[index]));
  }
  const gain = Math.min(LEVEL.rms / Math.sqrt(most / LEVEL.samples), LEVEL.peak / peak);
  for (let index = 0; index < samples.length; index++) samples[index] *= gain;
}
