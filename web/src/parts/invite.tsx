// How another device joins a table or a class: by its link, or by a short code while that is on show.

import { useState } from "preact/hooks";
import { Refusal } from "../host/api.ts";
import type { Invitation } from "../host/types.ts";
import { usePoll } from "../lib/poll.ts";
import { report } from "./notice.tsx";
import "./share.css";

const RENEW_MS = 20_000;
const RETRY_MS = 3000;

/** The short code works for as long as the component that calls this is on show. */
export function useInvitation(ask: () => Promise<Invitation>) {
  const [invitation, setInvitation] = useState<Invitation>();
  const renew = async () => {
    try {
      setInvitation(await ask());
    } catch (error) {
      if (!(error instanceof Refusal && invitation)) return report(error);
      // The link still works, but the short code may have run out.
      setInvitation({ ...invitation, short_code: null });
    }
  };
  usePoll(renew, invitation?.short_code ? RENEW_MS : RETRY_MS);
  return invitation;
}

export const ShortCode = ({ code }: { code: string }) => (
  <p class="code short-code">
    <span>{code.slice(0, 3)}</span>
    <span>{code.slice(3)}</span>
  </p>
);
