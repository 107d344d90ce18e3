// The picture messages that are on show. Each comes once, however often it is heard.

import { signal } from "@preact/signals";
import type { ReactionMessage } from "../host/types.ts";

const SHOWN_MS = 3500;
/** As many as fit across a phone. */
const MOST = 3;

export function shownReactions() {
  const shown = signal<ReactionMessage[]>([]);
  const heard = new Set<string>();
  const hear = (reaction: ReactionMessage) => {
    if (heard.has(reaction.id)) return;
    heard.add(reaction.id);
    const others = shown.value.filter(({ seat }) => seat !== reaction.seat);
    shown.value = [...others, reaction].slice(-MOST);
    setTimeout(() => {
      shown.value = shown.value.filter((it) => it !== reaction);
    }, SHOWN_MS);
  };
  return { shown, hear };
}
