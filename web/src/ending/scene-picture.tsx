// One scene of an ending, as SVG. With no style sheet and no motion it shows how the scene ends.

import { Drawing, FromSheet } from "../pictures/picture.tsx";
import type { Actor, Stage } from "./scenes.ts";

const BASES = { white: "#fff", yellow: "#f6c445" };

export const ScenePicture = ({ scene }: { scene: Stage }) => (
  <svg class="scene" viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <use href="#story-room" width={400} height={300} />
    <FromSheet name={scene.scenery} width={400} height={300} />
    {scene.actors.map((actor) => (
      <Figure {...actor} />
    ))}
  </svg>
);

/** It moves outside its scale, so a big figure and the small thing in its hand keep together. */
const Figure = ({ picture, at: [x, y], size, move, base }: Actor) => (
  <g transform={`translate(${x} ${y})`} data-picture={picture.replace(/data:image\S+/g, "photo")}>
    <g data-move={move} opacity={move === "vanish" ? 0 : undefined}>
      {base && <circle r={size / 2} fill={BASES[base]} stroke="#4a2f27" stroke-width={3} />}
      <g
        transform={`rotate(${move === "tumble" ? 140 : 0}) scale(${(size / 100) * (base ? 0.76 : 1)}) translate(-50 -50)`}
      >
        <Drawing name={picture} />
      </g>
    </g>
  </g>
);
