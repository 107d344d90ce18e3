// One switch, for a child whose profile asks for it: this turns it on, and draws its highlight.

import { createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { players } from "../lib/players.ts";
import { highlighted } from "./scan.ts";
import { listenToSwitch } from "./switch.ts";

const USUAL_SECONDS = 3;

/** Mounted once. */
export function OneSwitch() {
  const child = players().find((it) => it.one_switch);
  const seconds = child && (child.switch_seconds ?? USUAL_SECONDS);
  useLayoutEffect(() => (seconds ? listenToSwitch(seconds * 1000) : undefined), [seconds]);
  const control = highlighted.value;
  // Not `:root:has(…)` in the style sheet: Chromium would style the whole page again at every change.
  useLayoutEffect(() => {
    document.body.toggleAttribute("data-scanning", !!control);
  }, [!!control]);
  return (
    control &&
    createPortal(<Highlight control={control} />, control.closest("dialog") ?? document.body)
  );
}

/** It lies over the control, where the edge of a board or a notepad cannot cut it off. */
function Highlight({ control }: { control: HTMLElement }) {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    let request = 0;
    // A control can be moved by scrolling, turning the tablet or an animation.
    const follow = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
      Object.assign(frame.current?.style ?? {}, box);
      request = requestAnimationFrame(follow);
    };
    control.toggleAttribute("data-scanned", true);
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    follow();
    return () => {
      control.removeAttribute("data-scanned");
      cancelAnimationFrame(request);
    };
  }, [control]);
  return <i ref={frame} class="scan-highlight" />;
}
