// A clock face for any time, with the time in digits too.

import { say } from "../lib/text.ts";

// A colour to an hour, so that a child who cannot tell the time can still match two clocks.
const RIMS =
  "#f58b3c #e5484d #3d84d6 #4cae6a #f6c445 #8a56b8 #f28fb8 #c98a52 #9bc53d #7fc8f8 #b9a6e0 #2fb3b0".split(
    " ",
  );

export function Clock({ time }: { time: string }) {
  const [hour, minute] = time.split(":");
  const ray = (degrees: number, from: number, to: number) => ({
    d: `M50 ${38 - from}V${38 - to}`,
    transform: `rotate(${degrees} 50 38)`,
  });
  return (
    <g class="inked">
      <circle cx={50} cy={38} r={35} fill={RIMS[+hour % 12]} />
      <circle cx={50} cy={38} r={26.5} fill="#fffdf6" stroke-width={2} />
      {RIMS.map((_, mark) => (
        <path {...ray(mark * 30, 21.5, 23)} stroke-width={1.6} />
      ))}
      <path {...ray(+minute * 6, 0, 21)} stroke-width={3} />
      <path {...ray(+hour * 30 + +minute / 2, 0, 14.5)} stroke-width={5.5} stroke="#c7353a" />
      <circle cx={50} cy={38} r={2} fill="#4a2f27" />
      <rect x={8} y={68} width={84} height={29} rx={11} fill="#fffdf6" />
      <text class="digits" x={50} y={92.5} font-size={29}>
        {say("word.clock", { hour, minute })}
      </text>
    </g>
  );
}
