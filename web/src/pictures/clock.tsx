// A clock face for any time, with the time in digits. A child who can read neither, or cannot tell
// the rims' colours apart, matches two clocks by the picture beside them.

import { say } from "../lib/text.ts";
import { SIGNS } from "./time-signs.tsx";
import { hourOf } from "./times.ts";

const MIDDLE = { cx: 35, cy: 37 };

export function Clock({ time, sign = hourOf(time) }: { time: string; sign?: number }) {
  const [hour, minute] = time.split(":");
  const [{ cx, cy }, { colour, shapes }] = [MIDDLE, SIGNS[sign]];
  const ray = (degrees: number, from: number, to: number) => ({
    d: `M${cx} ${cy - from}V${cy - to}`,
    transform: `rotate(${degrees} ${cx} ${cy})`,
  });
  return (
    <g class="inked">
      <circle {...MIDDLE} r={30} fill={colour} />
      <circle {...MIDDLE} r={23} fill="#fffdf6" stroke-width={2} />
      {SIGNS.map((_, mark) => (
        <path {...ray(mark * 30, 18.5, 20)} stroke-width={1.5} />
      ))}
      <path {...ray(+minute * 6, 0, 18)} stroke-width={3} />
      <path {...ray(+hour * 30 + +minute / 2, 0, 12.5)} stroke-width={5} stroke="#c7353a" />
      <circle {...MIDDLE} r={2} fill="#4a2f27" />
      <rect x={6} y={68} width={88} height={29} rx={11} fill="#fffdf6" />
      <text class="digits" x={50} y={92.5} font-size={29}>
        {say("word.clock", { hour, minute })}
      </text>
      <g transform="translate(50 23) scale(.93)" fill={colour} stroke-width={2.6}>
        {shapes()}
      </g>
    </g>
  );
}
