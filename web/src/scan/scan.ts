// One switch's highlight, which steps from control to control. It waits for the mouse to finish.

import { effect, signal } from "@preact/signals";
import { lineOver, speak } from "../speech/voice.ts";
import { wait } from "../speech/wait.ts";
import { nameOf } from "./names.ts";
import type { Offer } from "./offer.ts";
import { cycleOf } from "./order.ts";

/** After this many, she has gone to do something else, and the highlight moves on in silence. */
const SPOKEN_CYCLES = 3;

/** What a press would take. */
export const highlighted = signal<HTMLElement | null>(null);
/** Whether the screen is being played with one switch. */
export const isScanning = signal(false);
/** Whether she has had her chance at each choice that matters. */
const offered = signal(false);

let running: AbortController | undefined;
let naming = false;

/** Whether the line that is just beginning is a control's name. */
export const isNaming = () => naming;

export function stopScan() {
  running?.abort();
  highlighted.value = null;
  offered.value = false;
}

/**
 * Starts again, and gives each choice `ms`. If the one that she has just `taken` is still a choice,
 * it starts there, so that she can work her way along a grid.
 */
export function startScan(offer: Offer, ms: number, taken?: HTMLElement) {
  const first = taken ? Math.max(offer.main.indexOf(taken), 0) : 0;
  const main = [...offer.main.slice(first), ...offer.main.slice(0, first)];
  stopScan();
  running = new AbortController();
  run({ ...offer, main }, ms, running.signal);
}

async function run({ main, others, glows }: Offer, ms: number, stopped: AbortSignal) {
  const { steps, opening } = cycleOf(main, others);
  // A press that comes early must not count as her answer to a question.
  if (glows) highlighted.value = main[0];
  // A line begins just after its event.
  await Promise.resolve();
  await lineOver();
  // The screen may be about to change by itself, as in another player's turn.
  if (!main.length) await wait(ms);
  for (let step = 0; steps.length && !stopped.aborted; step++) {
    const control = steps[step % steps.length];
    const isNew = !step || control !== highlighted.peek();
    highlighted.value = control;
    offered.value = step >= opening;
    if (isNew && step < SPOKEN_CYCLES * steps.length) sayName(control);
    await Promise.all([wait(ms), lineOver()]);
  }
}

function sayName(control: HTMLElement) {
  const name = nameOf(control);
  naming = true;
  if (name) speak(name);
  naming = false;
}

/** Calls `then` when `ms` have passed since her choices were offered. Gives a way to cancel it. */
export const afterOffering = (ms: number, then: () => void) =>
  effect(() => {
    if (!offered.value) return;
    const timer = setTimeout(then, ms);
    return () => clearTimeout(timer);
  });
