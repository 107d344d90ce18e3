// Drawing a picture with a finger.

import { useState } from "preact/hooks";
import { say } from "../../lib/text.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { COLOURS } from "../../pictures/colours.ts";
import {
  type CanvasPointerEvent,
  type Endings,
  PAPER,
  RoundFrame,
  type Spot,
  spotOf,
} from "./own-picture.tsx";

/** White is the paper's own, and so rubs out. */
const CRAYONS = { black: "#33221c", ...COLOURS, white: PAPER, peach: "#ffd5b0", tan: "#d19a66" };
const WIDTHS = { thin: 16, thick: 64 };

interface Stroke {
  colour: string;
  width: number;
  points: Spot[];
  /** The one that is still drawing it. A hand that rests on the glass has a stroke of its own. */
  finger?: number;
}

export function Sketch(endings: Endings) {
  const [colour, setColour] = useState(CRAYONS.black);
  const [width, setWidth] = useState(WIDTHS.thin);
  const [strokes, setStrokes] = useState<Stroke[]>([]);
  const change = (finger: number, changed: (stroke: Stroke) => Stroke) =>
    setStrokes((all) =>
      all.some((it) => it.finger === finger)
        ? all.map((it) => (it.finger === finger ? changed(it) : it))
        : all,
    );
  const lift = ({ pointerId }: PointerEvent) =>
    change(pointerId, (it) => ({ ...it, finger: undefined }));
  const canvas = {
    "aria-label": say("maker.draw"),
    onPointerDown(event: CanvasPointerEvent) {
      event.currentTarget.setPointerCapture(event.pointerId);
      const stroke = { colour, width, points: [spotOf(event)], finger: event.pointerId };
      setStrokes((all) => [...all, stroke]);
    },
    onPointerMove(event: CanvasPointerEvent) {
      const spot = spotOf(event);
      change(event.pointerId, (it) => ({ ...it, points: [...it.points, spot] }));
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
  return (
    <RoundFrame
      title={say("maker.draw")}
      holdsWork={strokes.length > 0}
      paint={(pen) => paint(pen, strokes)}
      canvas={canvas}
      {...endings}
    >
      <div class="crayons">
        {Object.entries(CRAYONS).map(([name, it]) => (
          <Crayon
            name={`colour-${name}`}
            colour={it}
            chosen={it === colour}
            onTap={() => setColour(it)}
          />
        ))}
        {Object.entries(WIDTHS).map(([name, it]) => (
          <Crayon name={name} colour={colour} chosen={it === width} onTap={() => setWidth(it)} />
        ))}
        <Button
          data-key="undo"
          data-repeats=""
          label={say("page.undo")}
          icon="icon-undo"
          class="round"
          disabled={!strokes.length}
          onTap={() => setStrokes((all) => all.slice(0, -1))}
        />
      </div>
    </RoundFrame>
  );
}

function paint(pen: CanvasRenderingContext2D, strokes: Stroke[]) {
  pen.lineCap = pen.lineJoin = "round";
  for (const { colour, width, points } of strokes) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    pen.beginPath();
    // A line of no length is not drawn, and a tap should leave a dot.
    pen.moveTo(points[0].x - 0.1, points[0].y);
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.stroke();
  }
}

type CrayonProps = { name: string; colour: string; chosen: boolean; onTap: () => void };

const Crayon = ({ name, colour, chosen, onTap }: CrayonProps) => (
  <Control
    data-key={name}
    class="button round"
    title={say(`maker.${name}`)}
    aria-label={say(`maker.${name}`)}
    aria-pressed={chosen}
    onTap={onTap}
  >
    <span class={`blob ${name}`} style={{ background: colour }} />
  </Control>
);
