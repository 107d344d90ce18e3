// How another device joins a table or a class: by its link, or by a short code while that is on show.

import { useState } from "preact/hooks";
import { api, Refusal } from "../host/api.ts";
import type { Invitation } from "../host/types.ts";
import { usePoll } from "../lib/poll.ts";
import { say, utter } from "../lib/text.ts";
import { codeInAddress } from "../table/address.ts";
import { Panel } from "./dialog.tsx";
import { report } from "./notice.tsx";
import { Address, QrCode, Reachable } from "./share.tsx";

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

export const Invite = ({ onClose }: { onClose: () => void }) => (
  <Panel
    class="invite"
    title={say("page.invite")}
    spoken={utter("guide.for-grown-ups")}
    onClose={onClose}
  >
    <Reachable>{(address) => <WaysIn address={address} />}</Reachable>
  </Panel>
);

function WaysIn({ address }: { address: string }) {
  const invitation = useInvitation(() => api("POST /api/tables/*/invitation", codeInAddress()));
  if (!invitation) return null;
  const { path, short_code } = invitation;
  return (
    <div class="ways-in">
      <div class="share">
        <h3>{say("joining.by-link")}</h3>
        <QrCode path={path} />
        <Address link={address + path} />
      </div>
      {short_code && (
        <div class="share">
          <h3>{say("joining.by-code")}</h3>
          <ShortCode code={short_code} />
          <p>{say("joining.by-code-how", { address: `${address}/join` })}</p>
          <small>{say("joining.by-code-lasts")}</small>
        </div>
      )}
    </div>
  );
}
