// How far Python has got with loading, and whether anyone is waiting for it.

import { computed, signal } from "@preact/signals";
import type { Progress } from "./python-worker.ts";

export const progress = signal<Progress>({ share: 0, trouble: null });
const waiting = signal(0);

export const isProgressShown = computed(
  () => waiting.value > 0 || progress.value.trouble === "fault",
);

export async function showProgressUntil(ready: Promise<void>) {
  waiting.value = waiting.peek() + 1;
  try {
    await ready;
  } finally {
    waiting.value = waiting.peek() - 1;
  }
}
