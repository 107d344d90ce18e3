// A QR code that is drawn in the page, as the site has no server to draw it.

import { encode } from "uqr";
import { say } from "../../../lib/text.ts";

export function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say("page.qr")}>
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
