// One act, from its start to its end.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../lib/classes.ts";
import { canDraw } from "../pictures/names.ts";
import { Picture } from "../pictures/picture.tsx";
import { lengthOf } from "../speech/synth.ts";
import type { Act, Layer } from "./act.ts";
import { framesOf, type Move } from "./moves.ts";

const LEAST_MS = 1100;
/** After its sound, so that there is time to see a surprise. */
const LINGER_MS = 450;
const COMES_AND_GOES = { opacity: [0, 1, 1, 0], offset: [0, 0.1, 0.85, 1] };

const usualMs = ({ sound }: Act) => Math.max(LEAST_MS, lengthOf(sound) * 1000 + LINGER_MS);

interface Props {
  act: Act;
  ms?: number;
  onEnd?: () => void;
  /** The toy at rest. */
  children?: ComponentChildren;
}

export function Performance({ act, ms = usualMs(act), onEnd, children }: Props) {
  const whole = useMove(act.move, ms);
  useLayoutEffect(() => {
    const timer = onEnd && setTimeout(onEnd, ms);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="zoomed" style={{ animationDuration: `${ms}ms` }}>
      <div ref={whole} class="act">
        {act.picture ? <Picture name={act.picture} /> : children}
        {act.layers?.map((layer) => canDraw(layer.picture) && <Moving layer={layer} ms={ms} />)}
      </div>
    </div>
  );
}

function Moving({ layer, ms }: { layer: Layer; ms: number }) {
  const { picture, move, at, size, delay = 0, behind } = layer;
  const element = useMove(move, ms * (1 - delay), ms * delay, !!size);
  const [x, y] = at;
  const style = size
    ? { left: `${x - size / 2}%`, top: `${y - size / 2}%`, width: `${size}%`, opacity: 0 }
    : { transformOrigin: `${x}% ${y}%` };
  return (
    <div ref={element} class={classes("act-layer", behind && "behind")} style={style}>
      <Picture name={picture} />
    </div>
  );
}

function useMove(move: Move | undefined, duration: number, delay = 0, fades = false) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (move) element.current?.animate(framesOf(move), { duration, delay });
    if (fades) element.current?.animate(COMES_AND_GOES, { duration, delay });
  }, []);
  return element;
}
