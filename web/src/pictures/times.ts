// Which of the twelve signs stands beside a time's clock.

import { isTime } from "../language/grammar.ts";

const HOURS = Array.from({ length: 12 }, (_, hour) => hour);

export const hourOf = (time: string) => Number.parseInt(time, 10) % HOURS.length;

/**
 * The pictures of a row, in which no two clocks have the same sign. The first time in an hour keeps
 * that hour's. Any other becomes `clock:SIGN:TIME`, with a sign that is free.
 */
export function withOwnSigns(pictures: readonly string[]) {
  const hours = pictures.map((it) => (isTime(it) ? hourOf(it) : null));
  const free = HOURS.filter((it) => !hours.includes(it));
  return pictures.map((picture, index) => {
    const isTaken = hours[index] !== null && hours.indexOf(hours[index]) < index;
    return isTaken ? `clock:${free.shift()}:${picture}` : picture;
  });
}
