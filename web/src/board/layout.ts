// Where everything on a board goes, in cells. A case may use any scale, and may leave out where
// its furniture stands; here each thing gets a cell of its own, so that no two targets overlap.

import type { CaseData, Point } from "../pictures/case.ts";

/** The outer wall's share of a cell. */
export const MARGIN = 0.08;
/** A board drawn with wide gaps is squeezed until it is at most this many cells across. */
const WIDEST = 64;

export type Layout = ReturnType<typeof layOut>;

export function layOut(data: CaseData) {
  const display = data.display ?? {};
  const unit = unitOf(data.spaces.map(({ at }) => at));
  const scaled = ([x, y]: Point): Point => [x / unit, y / unit];
  const taken: Point[] = [];
  const take = (wanted: Point, avoid: Point[] = []) => {
    taken.push(nearestFree(wanted, [...taken, ...avoid]));
    return taken[taken.length - 1];
  };

  const spaces = new Map(data.spaces.map(({ id, at }) => [id, take(scaled(at))]));
  const space = (id: string): Point => spaces.get(id) ?? [0, 0];
  const links = data.spaces.flatMap(({ id, next = [] }) =>
    next.map((to) => [space(id), space(to)]),
  );
  const midways = links.filter(([a, b]) => apart(a, b) > 1.5).map(([a, b]) => midway(a, b));
  const furniture = new Map(
    data.furniture.map(({ id }) => {
      const given = display.furniture?.[id]?.at;
      const yellow = data.spaces.find((entry) => entry.furniture === id)?.id ?? "";
      return [id, given ? take(scaled(given)) : take(space(yellow), midways)];
    }),
  );
  const rooms = (display.rooms ?? []).map((room) => ({
    ...room,
    at: scaled(room.at),
    size: scaled(room.size),
    ornaments: (room.ornaments ?? []).map((it) => ({ ...it, at: scaled(it.at) })),
  }));

  const corners = rooms.flatMap(({ at, size }) => [at, [at[0] + size[0] - 1, at[1] + size[1] - 1]]);
  const [xs, ys] = [0, 1].map((axis) => [...taken, ...corners].map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [columns, rows] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  const middle = display.middle && scaled(display.middle);
  const roomAt = (point: Point) =>
    rooms.find(({ at, size }) =>
      [0, 1].every((axis) => point[axis] >= at[axis] && point[axis] < at[axis] + size[axis]),
    );
  /** Whether the cell to the left or right of a point is taken. */
  const isNarrow = ([x, y]: Point) =>
    taken.some((cell) => Math.abs(cell[0] - x) < 1.2 && Math.abs(cell[1] - y) < 0.8);
  return { space, links, furniture, rooms, roomAt, isNarrow, middle, left, top, columns, rows };
}

export const midway = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

const apart = (a: Point, b: Point) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

/** The least gap between two spaces, which becomes one cell. */
function unitOf(points: Point[]) {
  let [least, most] = [Infinity, 0];
  for (const a of points) {
    for (const b of points) {
      least = Math.min(least, apart(a, b) || Infinity);
      most = Math.max(most, apart(a, b));
    }
  }
  return most ? Math.max(least, most / WIDEST) : 1;
}

function nearestFree([x, y]: Point, taken: Point[]): Point {
  for (let reach = 0; ; reach++) {
    for (let across = 0; across <= reach; across++) {
      const down = reach - across;
      const ring: Point[] = [
        [x + across, y - down],
        [x - across, y + down],
        [x + across, y + down],
        [x - across, y - down],
      ];
      const free = ring.find((cell) => taken.every((other) => apart(cell, other) > 0.99));
      if (free) return free;
    }
  }
}

const layouts = new WeakMap<CaseData, Layout>();

/** Worked out once for a case, which must not be changed in place. */
export function layoutOf(data: CaseData) {
  const layout = layouts.get(data) ?? layOut(data);
  layouts.set(data, layout);
  return layout;
}
