// Invite, on a server: a link and a short code.

import { api } from "../../../host/api.ts";
import { say, utter } from "../../../lib/text.ts";
import { Panel } from "../../../parts/dialog.tsx";
import { ShortCode, useInvitation } from "../../../parts/invite.tsx";
import { Address, QrCode, Reachable } from "../../../parts/share.tsx";
import { codeInAddress } from "../../../table/address.ts";

export const InviteToServer = ({ onClose }: { onClose: () => void }) => (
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
