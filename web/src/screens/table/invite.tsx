// Inviting another device to the table on show: to a server, or through a relay.

import { useEffect, useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import { backend } from "../../host/backend.ts";
import { RELAYS } from "../../host/relay/status.ts";
import { keysFor } from "../../lib/friends.ts";
import { say, utter } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { behindTheDoor } from "../../parts/door.tsx";
import { ShortCode, useInvitation } from "../../parts/invite.tsx";
import { notice } from "../../parts/notice.tsx";
import { Address, QrCode, Reachable } from "../../parts/share.tsx";
import { codeInAddress } from "../../table/address.ts";

export function InviteButton({ onOpen }: { onOpen: () => void }) {
  if (!backend.isServer && (!RELAYS.length || keysFor(codeInAddress()))) return null;
  return (
    <Button
      data-key="invite"
      label={say("page.invite")}
      icon="icon-devices"
      onTap={backend.isServer ? onOpen : () => behindTheDoor(onOpen)}
    />
  );
}

export const Invite = ({ onClose }: { onClose: () => void }) =>
  backend.isServer ? <InviteToServer onClose={onClose} /> : <InviteByRelay onClose={onClose} />;

/** Most games have no guest, so this is fetched when it is first opened. */
function InviteByRelay({ onClose }: { onClose: () => void }) {
  const [loaded, setLoaded] = useState<typeof import("./guests/by-relay.tsx")>();
  useEffect(() => {
    import("./guests/by-relay.tsx").then(setLoaded, () => {
      notice(say("page.offline"));
      onClose();
    });
  }, []);
  return loaded && <loaded.InviteByRelay onClose={onClose} />;
}

const InviteToServer = ({ onClose }: { onClose: () => void }) => (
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
