// Inviting another device to the table on show: to a server, or through a relay.

import { useEffect } from "preact/hooks";
import { backend } from "../../host/backend.ts";
import { RELAYS } from "../../host/relay/status.ts";
import { keysFor } from "../../lib/friends.ts";
import { lazy } from "../../lib/lazy.ts";
import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { behindTheDoor } from "../../parts/door.tsx";
import { notice } from "../../parts/notice.tsx";
import { codeInAddress } from "../../table/address.ts";
import { InviteToServer } from "./guests/to-server.tsx";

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
const usePanel = lazy(() => import("./guests/by-relay.tsx"));

function InviteByRelay({ onClose }: { onClose: () => void }) {
  const { module, failed } = usePanel();
  useEffect(() => {
    if (!failed) return;
    notice(say("page.offline"));
    onClose();
  }, [failed]);
  return module && <module.InviteByRelay onClose={onClose} />;
}
