// A thing on the board that answers a tap just for fun. It knows nothing of the game.
//
// It is not a control: a keyboard, one switch and a screen reader pass it by.

import type { ComponentChildren, CSSProperties } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ToyData } from "../host/types.ts";
import { classes } from "../lib/classes.ts";
import { lazy } from "../lib/lazy.ts";
import { prefersStillness } from "../lib/motion.ts";
import { Picture } from "../pictures/picture.tsx";
import { loadArt } from "../pictures/sheets.ts";
import type { Act } from "./act.ts";

export type ToyKit = typeof import("./kit.ts");

export async function loadToys() {
  const [kit] = await Promise.all([import("./kit.ts"), loadArt(["toys"])]);
  return kit;
}

const useLoadedToys = lazy(loadToys);

/** What toys need, while they are `wanted` and once it has come. A game goes on without it. */
export function useToyKit(wanted: boolean) {
  const { module } = useLoadedToys(wanted);
  return wanted ? module : undefined;
}

interface Props {
  /** The drawing whose acts it has. */
  name: string;
  /** Without it, the toy keeps still and takes no taps. */
  kit?: ToyKit;
  /** What its case says of it. */
  toy?: ToyData;
  class?: string;
  style?: CSSProperties;
  /** How it looks at rest, if not as that drawing. */
  children?: ComponentChildren;
}

export function Toy({
  name,
  kit,
  toy,
  style,
  children = <Picture name={name} />,
  ...props
}: Props) {
  const taps = useRef(0);
  const [playing, setPlaying] = useState<{ act: Act } | null>(null);
  useLayoutEffect(() => setPlaying(null), [kit]);
  const play = ({ actFor, playToySound }: ToyKit) => {
    const act = actFor(name, taps.current++, toy);
    playToySound(act.sound);
    if (!prefersStillness()) setPlaying({ act });
  };
  return (
    <div
      class={classes("toy", playing && "playing", props.class)}
      style={style}
      data-toy={kit && name.replace(/data:image\S+/, "photo")}
      onClick={kit && (() => play(kit))}
    >
      {kit && playing ? (
        <kit.Performance key={playing} act={playing.act} onEnd={() => setPlaying(null)}>
          {children}
        </kit.Performance>
      ) : (
        children
      )}
    </div>
  );
}
