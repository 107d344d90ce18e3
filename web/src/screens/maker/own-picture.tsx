// What a cropped photo and a finger drawing share: the round frame, and becoming a picture.

import type { CanvasHTMLAttributes, ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../host/backend.ts";
import { say } from "../../lib/text.ts";
import { useBackGuard } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { Confirm } from "../../parts/confirm.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { limits } from "./limits.ts";

/** The side of the frame's canvas, in pixels. */
export const SIDE = 512;
export const PAPER = "#fffdf6";
/** About 250 dots to the inch on a printed label. The smaller is for what will not compress. */
const KEPT_SIDES = [256, 128];
const QUALITIES = [0.86, 0.75, 0.6, 0.45];

export type Spot = { x: number; y: number };
export type CanvasPointerEvent = PointerEvent & { currentTarget: HTMLCanvasElement };

export interface Endings {
  onUse: (picture: string) => void;
  onDiscard: () => void;
}

interface Props extends Endings {
  title: string;
  /** Whether leaving would lose something. Then every way out asks first. */
  holdsWork: boolean;
  /** Draws on blank paper. */
  paint: (pen: CanvasRenderingContext2D) => void;
  canvas: Omit<CanvasHTMLAttributes<HTMLCanvasElement>, "ref" | "role">;
  /** The tools. */
  children: ComponentChildren;
}

export function RoundFrame({ title, holdsWork, paint, canvas, children, onUse, onDiscard }: Props) {
  const framed = useRef<HTMLCanvasElement>(null);
  const [asking, setAsking] = useState(false);
  const leave = holdsWork ? () => setAsking(true) : onDiscard;
  useLayoutEffect(() => {
    if (!framed.current) return;
    const pen = blankPaper(framed.current);
    pen.save();
    paint(pen);
    pen.restore();
  });
  useBackGuard(leave);
  // A reload, or Back to another site, can be stopped only by the browser's own question.
  useLayoutEffect(() => {
    const ask = (event: Event) => holdsWork && event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [holdsWork]);
  return (
    <Panel title={title} onClose={leave} forGrownUps holdsWork>
      <div class="own-picture">
        <div class="round-frame">
          <canvas ref={framed} width={SIDE} height={SIDE} role="img" {...canvas} />
        </div>
        <div class="tools">
          {children}
          <Button
            data-key="use"
            label={say("maker.use")}
            icon="icon-yes"
            class="go"
            disabled={!holdsWork}
            onTap={() => framed.current && onUse(toPicture(framed.current))}
          />
        </div>
        <WhoWillSee />
      </div>
      {asking && (
        <Confirm
          question={say("maker.discard-question")}
          icon="icon-remove"
          yes={say("maker.discard")}
          no={say("page.keep")}
          onAnswer={(yes) => (yes ? onDiscard() : setAsking(false))}
        />
      )}
    </Panel>
  );
}

export const WhoWillSee = () => (
  <p class="who-will-see">
    <Picture name="icon-eye" />
    {say(backend.isServer ? "maker.seen-on-server" : "maker.seen-on-device")}
  </p>
);

export const newCanvas = (width: number, height = width) =>
  Object.assign(document.createElement("canvas"), { width, height });

/** Clears a canvas, and gives its pen. */
export function blankPaper(canvas: HTMLCanvasElement) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser has no memory left for a canvas.");
  pen.imageSmoothingQuality = "high";
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return pen;
}

/** Where a finger is, in the canvas's own pixels. */
export function spotOf({ currentTarget, clientX, clientY }: CanvasPointerEvent): Spot {
  const { x, y, width } = currentTarget.getBoundingClientRect();
  return { x: ((clientX - x) * SIDE) / width, y: ((clientY - y) * SIDE) / width };
}

/** A small JPEG of only what is in the frame. A canvas holds none of a photo's metadata. */
function toPicture(framed: HTMLCanvasElement) {
  let url = "";
  for (const side of KEPT_SIDES) {
    const canvas = newCanvas(side);
    const pen = blankPaper(canvas);
    pen.arc(side / 2, side / 2, side / 2 + 2, 0, 2 * Math.PI);
    pen.clip();
    pen.drawImage(framed, 0, 0, side, side);
    for (const quality of QUALITIES) {
      url = canvas.toDataURL("image/jpeg", quality);
      if (url.length * 0.75 <= limits.photo_bytes) return url;
    }
  }
  return url;
}
