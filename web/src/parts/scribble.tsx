// Scribbling on a picture, as on paper. The crayon follows her finger until it lifts.

import { useEffect, useRef, useState } from "preact/hooks";
import "./scribble.css";

/** A line this long within a button, as a part of its width, is a scribble and not a tap. */
const LENGTH = 0.75;
/** In a box of 100, how far outside it a stroke may stray and still count. */
const MARGIN = 15;

type Point = [x: number, y: number];

/** It goes inside a positioned button. A scribble on that calls `onScribble`, and is no tap. */
export function Scribble({ onScribble }: { onScribble: () => void }) {
  const [trail, setTrail] = useState<Point[]>([]);
  const [drawing, latest] = [useRef<SVGSVGElement>(null), useRef(onScribble)];
  latest.current = onScribble;
  useEffect(() => {
    const button = drawing.current?.closest("button");
    if (!button) return;
    const [over, options] = [new AbortController(), { capture: true }];
    const listen = <K extends keyof HTMLElementEventMap>(
      type: K,
      listener: (event: HTMLElementEventMap[K]) => void,
    ) => button.addEventListener(type, listener, { ...options, signal: over.signal });
    let stroke: { pointer: number; points: Point[] } | null = null;
    let scribbled = false;
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { x, y, width } = button.getBoundingClientRect();
      return [((clientX - x) / width) * 100, ((clientY - y) / width) * 100];
    };
    const end = ({ pointerId, type }: PointerEvent) => {
      if (stroke?.pointer !== pointerId) return;
      const height = (button.offsetHeight / button.offsetWidth) * 100;
      scribbled = type === "pointerup" && lengthWithin(stroke.points, height) >= LENGTH * 100;
      stroke = null;
      setTrail([]);
      if (scribbled) latest.current();
    };
    listen("pointerdown", (event) => {
      [stroke, scribbled] = [{ pointer: event.pointerId, points: [pointOf(event)] }, false];
      if (event.isTrusted) button.setPointerCapture(event.pointerId);
    });
    listen("pointermove", (event) => {
      if (stroke?.pointer !== event.pointerId) return;
      stroke.points = [...stroke.points, pointOf(event)];
      setTrail(stroke.points);
    });
    listen("pointerup", end);
    listen("pointercancel", end);
    // The click that follows a scribble would rub its mark out again. A key's has no `detail`.
    listen("click", (event) => scribbled && event.detail > 0 && event.stopImmediatePropagation());
    return () => over.abort();
  }, []);
  return (
    <svg
      ref={drawing}
      class="scribble"
      viewBox="0 0 100 100"
      preserveAspectRatio="xMinYMin"
      aria-hidden="true"
    >
      {trail.length > 1 && <polyline points={trail.join(" ")} />}
    </svg>
  );
}

function lengthWithin(points: Point[], height: number) {
  const within = ([x, y]: Point) =>
    Math.min(x, y) > -MARGIN && x < 100 + MARGIN && y < height + MARGIN;
  return points.slice(1).reduce((length, to, before) => {
    const from = points[before];
    return length + (within(from) && within(to) ? Math.hypot(to[0] - from[0], to[1] - from[1]) : 0);
  }, 0);
}
