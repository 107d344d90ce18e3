// Now and then one of the faces on the screen blinks, chosen by chance so that it tells nothing.

import { useEffect } from "preact/hooks";
import { topLayer } from "../lib/controls.ts";
import { prefersStillness } from "../lib/motion.ts";

const FACES = ".piece.characters, .player, .mouse";
const BLINK = { everyMs: 1300, forMs: 150 };

let [timer, users] = [0, 0];

/** A timer, as an animation of a drawing's inside would cost something in every frame. */
export function useBlinking() {
  useEffect(() => {
    if (!users++) timer = setInterval(blink, BLINK.everyMs);
    return () => {
      if (!--users) clearInterval(timer);
    };
  }, []);
}

function blink() {
  if (document.hidden || prefersStillness()) return;
  const faces = topLayer().querySelectorAll(FACES);
  // A face that is alone must not blink all the time.
  const face = faces[Math.floor(Math.random() * Math.max(faces.length, 3))];
  face?.toggleAttribute("data-blinks", true);
  setTimeout(() => face?.removeAttribute("data-blinks"), BLINK.forMs);
}
