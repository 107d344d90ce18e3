// A sound as a list of notes, and how Web Audio plays one. Times are in seconds.

export interface Note {
  /** In semitones above middle C. It glides evenly from each to the next. */
  pitches: number[];
  start: number;
  length: number;
  wave?: OscillatorType | "noise";
  /** Beside the sound's other notes. The usual is 1. */
  level?: number;
  /** It swells and holds, as a voice does. Otherwise it is struck, and dies away. */
  held?: boolean;
  /** Vibrato: how many times a second, and by how many semitones. */
  wobble?: [rate: number, depth: number];
  /** The frequencies that are stressed in turn, in hertz: 400 is "oo", 1000 "ah" and 2400 "ee". */
  vowel?: number[];
}

export type Sound = Note[];
type Manner = Omit<Note, "pitches" | "start" | "length">;
type Pitch = number | number[];

const MIDDLE_C = 261.63;
const ATTACK = 0.012;
const SILENT = 0.008;

export const tone = (pitch: Pitch, start: number, length: number, manner?: Manner): Note => ({
  pitches: [pitch].flat(),
  start,
  length,
  ...manner,
});

/** Noise around a pitch: a splash, a rustle or a breath. */
export const hiss = (pitch: Pitch, start: number, length: number, manner?: Manner) =>
  tone(pitch, start, length, { wave: "noise", ...manner });

/** One after another, `step` apart. */
export const notes = (pitches: Pitch[], step: number, length: number, manner?: Manner): Sound =>
  pitches.map((pitch, beat) => tone(pitch, beat * step, length, manner));

export const after = (delay: number, sound: Sound): Sound =>
  sound.map((note) => ({ ...note, start: note.start + delay }));

export const lengthOf = (sound: Sound) => Math.max(...sound.map((it) => it.start + it.length));

/** Plays it from now on, with each note at most `volume` times its level. */
export function schedule(sound: Sound, volume: number, output: AudioNode) {
  const { context } = output;
  const now = context.currentTime;
  for (const note of sound) {
    const [start, end] = [now + note.start, now + note.start + note.length];
    const run = <Source extends AudioScheduledSourceNode>(source: Source) => {
      source.start(start);
      source.stop(end);
      return source;
    };
    const band = (hertz: number[]) => {
      const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 2.5 });
      glide(filter.frequency, hertz, start, end);
      return filter;
    };
    const hertz = note.pitches.map((pitch) => MIDDLE_C * 2 ** (pitch / 12));
    let voice: AudioNode;
    if (note.wave === "noise") {
      const buffer = noise(context, note.length);
      voice = run(new AudioBufferSourceNode(context, { buffer })).connect(band(hertz));
    } else {
      const source = run(new OscillatorNode(context, { type: note.wave ?? "triangle" }));
      glide(source.frequency, hertz, start, end);
      if (note.wobble)
        run(new OscillatorNode(context, { frequency: note.wobble[0] }))
          .connect(new GainNode(context, { gain: note.wobble[1] * 100 }))
          .connect(source.detune);
      voice = note.vowel ? source.connect(band(note.vowel)) : source;
    }
    const fade = new GainNode(context, { gain: 0 });
    shape(fade.gain, note, volume * (note.level ?? 1), start);
    voice.connect(fade).connect(output);
  }
}

function glide(param: AudioParam, [first, ...rest]: number[], start: number, end: number) {
  param.setValueAtTime(first, start);
  for (const [index, value] of rest.entries())
    param.exponentialRampToValueAtTime(value, start + ((end - start) * (index + 1)) / rest.length);
}

function shape(gain: AudioParam, { held, length }: Note, peak: number, start: number) {
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(peak, start + (held ? length / 5 : Math.min(ATTACK, length / 10)));
  if (held) gain.linearRampToValueAtTime(peak * 0.8, start + length * 0.7);
  gain.exponentialRampToValueAtTime(peak * SILENT, start + length);
}

/** The same every time, so that a sound can be measured. Filtering leaves a fifth of its level. */
function noise(context: BaseAudioContext, seconds: number) {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.ceil(seconds * sampleRate), sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0, state = 1; index < samples.length; index++) {
    state = (state * 48271) % 2147483647;
    samples[index] = 5 * (state / 2 ** 30 - 1);
  }
  return buffer;
}
