// Animations and pauses that can all be cut short at once.

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersStillness = () => calm.matches;

const running: Set<() => void> = new Set();

/** Ends every pause and animation now. */
export function cutShort() {
  for (const finish of running) finish();
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      running.delete(finish);
      resolve();
    };
    const timer = setTimeout(finish, ms);
    running.add(finish);
  });
}

/** With reduced motion nothing moves, and no time passes. */
export async function animate(element: Element | null | undefined, frames: Keyframe[], ms: number) {
  if (!element || !ms || calm.matches) return;
  const animation = element.animate(frames, { duration: ms, easing: "ease-in-out", fill: "both" });
  // A timer and not `finished`, which never comes while the tab is hidden.
  await pause(ms);
  animation.cancel();
}
