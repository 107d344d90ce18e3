// Fitting a photo to the round frame: drag, pinch or slide, and turn.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { notice } from "../../parts/notice.tsx";
import { Picture } from "../../pictures/picture.tsx";
import {
  blankPaper,
  type CanvasPointerEvent,
  type Endings,
  newCanvas,
  RoundFrame,
  SIDE,
  type Spot,
  spotOf,
} from "./own-picture.tsx";

/** A larger photo is shrunk at once, so that an old tablet can move it smoothly. */
const LONGEST_SIDE = 2048;
const MOST_ZOOM = 8;
const ARROWS = new Map([
  ["ArrowLeft", [-16, 0]],
  ["ArrowRight", [16, 0]],
  ["ArrowUp", [0, -16]],
  ["ArrowDown", [0, 16]],
]);

/** `x` and `y` lead from the middle of the frame to the middle of the photo. */
interface Framing extends Spot {
  /** At 1, the photo's shorter side just fills the frame. */
  zoom: number;
  quarterTurns: number;
}

/** Null if it is not a photo, which is then said. */
export async function readPhoto(file: File) {
  if (/svg/i.test(file.type) || /\.svgz?$/i.test(file.name)) {
    notice(say("maker.photo-svg"));
    return null;
  }
  // An `<img>` is the right way up by its EXIF in more browsers than an ImageBitmap.
  const image = new Image();
  try {
    await new Promise((onload, onerror) => {
      Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) });
    });
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const photo = newCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    blankPaper(photo).drawImage(image, 0, 0, photo.width, photo.height);
    return photo;
  } catch {
    notice(say("maker.photo-unreadable"));
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function Crop({ photo, ...endings }: Endings & { photo: HTMLCanvasElement }) {
  // In an upright photo, a face is mostly in the upper half.
  const lowered = Math.max(0, photo.height / photo.width - 1) * (SIDE / 4);
  const framing = useSignal<Framing>({ x: 0, y: lowered, zoom: 1, quarterTurns: 0 });
  const fingers = useRef(new Map<number, Spot>()).current;
  const { x, y, zoom, quarterTurns } = framing.value;
  const move = (dx: number, dy: number, factor = 1) => {
    framing.value = moved(framing.value, photo, dx, dy, factor);
  };
  const turn = () => {
    framing.value = { x: -y, y: x, zoom, quarterTurns: quarterTurns + 1 };
  };
  const paint = (pen: CanvasRenderingContext2D) => {
    pen.translate(SIDE / 2 + x, SIDE / 2 + y);
    pen.rotate((quarterTurns * Math.PI) / 2);
    pen.scale(scaleOf(photo, zoom), scaleOf(photo, zoom));
    pen.drawImage(photo, -photo.width / 2, -photo.height / 2);
  };
  const lift = ({ pointerId }: PointerEvent) => fingers.delete(pointerId);
  const canvas = {
    tabindex: 0,
    "aria-label": say("maker.crop-how"),
    onPointerDown(event: CanvasPointerEvent) {
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, spotOf(event));
    },
    onPointerMove(event: CanvasPointerEvent) {
      if (!fingers.has(event.pointerId)) return;
      const before = gripOf(fingers);
      const after = gripOf(fingers.set(event.pointerId, spotOf(event)));
      move(after.x - before.x, after.y - before.y, after.spread / before.spread);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onWheel(event: WheelEvent) {
      event.preventDefault();
      move(0, 0, 1.1 ** -Math.sign(event.deltaY));
    },
    onKeyDown(event: KeyboardEvent) {
      const step = ARROWS.get(event.key);
      if (!step) return;
      event.preventDefault();
      move(step[0], step[1]);
    },
  };
  return (
    <RoundFrame title={say("maker.crop")} holdsWork paint={paint} canvas={canvas} {...endings}>
      <p>{say("maker.crop-how")}</p>
      <label class="zoom">
        <Picture name="icon-magnifier" />
        <input
          data-key="zoom"
          type="range"
          aria-label={say("maker.zoom")}
          max={Math.log2(MOST_ZOOM)}
          step={0.02}
          value={Math.log2(zoom)}
          onInput={({ currentTarget }) => move(0, 0, 2 ** currentTarget.valueAsNumber / zoom)}
        />
      </label>
      <Button
        data-key="turn"
        data-repeats=""
        label={say("maker.turn")}
        icon="icon-again"
        onTap={turn}
      />
    </RoundFrame>
  );
}

const scaleOf = ({ width, height }: HTMLCanvasElement, zoom: number) =>
  (zoom * SIDE) / Math.min(width, height);

/** The photo always fills the frame. */
function moved(from: Framing, photo: HTMLCanvasElement, dx: number, dy: number, factor: number) {
  const zoom = Math.min(Math.max(from.zoom * factor, 1), MOST_ZOOM);
  const { width, height } = photo;
  const [across, down] = from.quarterTurns % 2 ? [height, width] : [width, height];
  const within = (offset: number, change: number, length: number) => {
    const most = (length * scaleOf(photo, zoom) - SIDE) / 2;
    return Math.min(Math.max((offset * zoom) / from.zoom + change, -most), most);
  };
  return { ...from, zoom, x: within(from.x, dx, across), y: within(from.y, dy, down) };
}

/** The point between the first two fingers, and how far apart they are. */
function gripOf(fingers: Map<number, Spot>) {
  const [a, b = a] = fingers.values();
  const spread = Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread };
}
