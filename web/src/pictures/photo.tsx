// A photo or finger drawing, in a round frame that is empty until it comes.

import { useEffect, useState } from "preact/hooks";
import { loadPhoto, photoUrl } from "./photos.ts";

const RETRY_MS = 3000;

export function Photo({ name }: { name: string }) {
  const url = photoUrl(name);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!url) loadPhoto(name).catch(() => setTimeout(setFailures, RETRY_MS, failures + 1));
  }, [name, url, failures]);
  return (
    <g class="inked">
      <circle class="photo-ring" cx={50} cy={50} r={47.5} fill="#fffdf6" />
      {url && (
        <image
          href={url}
          x={8}
          y={8}
          width={84}
          height={84}
          preserveAspectRatio="xMidYMid slice"
          clip-path="url(#photo-circle)"
        />
      )}
      <circle cx={50} cy={50} r={42} fill="none" stroke-width={1.2} />
    </g>
  );
}
