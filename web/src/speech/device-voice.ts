// The device's own speech, for words that we could not have recorded.

import { DEVICE_PITCH, splitVoice } from "../language/voices.ts";
import { language } from "../lib/text.ts";

const synth: SpeechSynthesis | undefined = window.speechSynthesis;
/** Some devices never report that they have finished. */
const LONGEST_MS = { atLeast: 1000, aLetter: 100 };

let woken = false;

/** Call inside a tap. iOS speaks only once it has done so from a tap that it trusts. */
export function wakeDeviceVoice() {
  if (woken || !synth || synth.speaking) return;
  const silence = new SpeechSynthesisUtterance("");
  silence.onstart = () => (woken = true);
  synth.speak(silence);
}

/** Settles when the words are over. */
export async function speakOnDevice(phrase: string, signal: AbortSignal) {
  const { voice: suspect, words } = splitVoice(phrase);
  const voices = synth?.getVoices().filter(({ lang }) => lang.startsWith(language.code)) ?? [];
  // Some voices send their text to the browser's maker; we use only those on the device.
  const local = voices.filter((voice) => voice.localService);
  if (!synth || !local.length) return;
  const utterance = new SpeechSynthesisUtterance(words);
  const home = local.find((voice) => voice.lang === navigator.language);
  utterance.lang = language.code;
  if (local.length < voices.length) utterance.voice = home ?? local[0];
  utterance.rate = 0.95;
  utterance.pitch = suspect ? DEVICE_PITCH[suspect] : 1.15;
  await new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      utterance.onend = utterance.onerror = null;
      synth.cancel();
      resolve(null);
    };
    const timer = setTimeout(finish, LONGEST_MS.atLeast + LONGEST_MS.aLetter * words.length);
    signal.addEventListener("abort", finish);
    utterance.onend = utterance.onerror = finish;
    synth.speak(utterance);
  });
}

// Chrome begins to list its voices only when it is first asked.
synth?.getVoices();
