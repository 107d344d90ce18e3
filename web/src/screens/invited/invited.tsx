// An invitation's link: keeps the way to its host, and goes on to the table.

import { Refusal } from "../../host/api.ts";
import { RELAYS } from "../../host/relay/status.ts";
import { isHostOf, visit } from "../../lib/friends.ts";
import { readInvitation } from "../../lib/hosting.ts";
import { go } from "../../navigation.ts";

export function open(name: string) {
  if (!RELAYS.length) throw new Refusal({ key: "server.not-found" });
  const invitation = readInvitation(name);
  if (!invitation) throw new Refusal({ key: "relay.bad-link" });
  const { code, host, secret } = invitation;
  if (!isHostOf(code)) visit(code, host, secret);
  go(`/t/${code}`, { replace: true });
  return null;
}
