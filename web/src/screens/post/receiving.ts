// Keeping a mystery that has come by post, from a link that was opened or pasted.

import { api, Refusal } from "../../host/api.ts";
import { chosenChild } from "../../lib/children.ts";
import { envelopes } from "../../lib/envelopes.ts";
import { say } from "../../lib/text.ts";
import { notice } from "../../parts/notice.tsx";

/** A browser keeps about 2.5 million characters, and the children's records must always fit. */
const MOST_CHARACTERS = 1_200_000;

export const isPostLink = (link: string) => /#post(=|%3D)/i.test(link);

/** A link that has been opened before changes nothing. */
export async function keepEnvelope(link: string) {
  const { id, envelope } = await api("POST /api/post/receive", { link });
  const kept = envelopes.read();
  if (Object.hasOwn(kept, id)) {
    if (kept[id].solved_by.includes(chosenChild() ?? ""))
      notice(say("post.solved-already"), "icon-trophy");
    return;
  }
  const all = { ...kept, [id]: envelope };
  if (JSON.stringify(all).length > MOST_CHARACTERS)
    throw new Refusal({ error: "no-room", key: "post.no-room" });
  envelopes.write(all);
}
