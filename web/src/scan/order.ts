// The order in which one switch offers a screen's controls.

/** She is never more than this many steps from the choices that matter. */
const MOST_BETWEEN = 6;

export interface Cycle<T> {
  steps: T[];
  /** After this many steps, she has had her chance at each choice that matters. */
  opening: number;
}

/** A few `main` choices come twice, so that she can hear them all before she takes one. */
export function cycleOf<T>(main: readonly T[], others: readonly T[]): Cycle<T> {
  const steps = main.length > MOST_BETWEEN ? [...main] : [...main, ...main];
  const opening = steps.length || others.length;
  for (const [index, other] of others.entries()) {
    if (index && index % MOST_BETWEEN === 0) steps.push(...main);
    steps.push(other);
  }
  return { steps, opening };
}
