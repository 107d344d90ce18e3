// Scribbling on a picture, as on paper. The crayon follows her finger until it lifts.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLatest } from "../lib/latest.ts";
import "./scribble.css";

/** A line this long within a button, as a part of its width, is a scribble and not a tap. */
const LENGTH = 0.75;

type Point = [x: number, y: number];

/** It goes inside a positioned button. A scribble on that calls `onScribble`, and is no tap. */
export function Scribble({ onScribble }: { onScribble: () => void }) {
  const [trail, setTrail] = useState<Point[]>([]);
  const drawing = useRef<SVGSVGElement>(null);
  const latest = useLatest(onScribble);
  useLayoutEffect(() => {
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

/** What strays outside the button counts as if it had run along its edge. */
function lengthWithin(points: Point[], height: number) {
  const clamp = (value: number, most: number) => Math.min(Math.max(value, 0), most);
  const within = points.map(([x, y]): Point => [clamp(x, 100), clamp(y, height)]);
  const steps = within.slice(1).map(([x, y], n) => Math.hypot(x - within[n][0], y - within[n][1]));
  return steps.reduce((sum, step) => sum + step, 0);
}
