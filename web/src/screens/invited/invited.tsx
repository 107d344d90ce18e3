// An invitation's link: keeps the way to its host, and goes on to the table.

import { useState } from "preact/hooks";
import { api, Refusal } from "../../host/api.ts";
import { loadRelayCode, RELAYS } from "../../host/relay/status.ts";
import { isHostOf, visit } from "../../lib/friends.ts";
import { hasAgreed } from "../../lib/hosting.ts";
import { invitationPath, readInvitation } from "../../lib/invitation-link.ts";
import { say } from "../../lib/text.ts";
import { currentPath, go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { keepLinkedCase } from "../../parts/case-link.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { report } from "../../parts/notice.tsx";
import { playCase } from "../../parts/play-case.ts";
import { Picture } from "../../pictures/picture.tsx";
import { isPostLink, keepEnvelope } from "../post/receiving.ts";

const CASE_LINK = /#case(=|%3D)/i;

export async function open(name: string) {
  if (!RELAYS.length) throw new Refusal({ key: "server.not-found" });
  if (!name) return <PasteInvitation />;
  const invitation = readInvitation(name);
  if (!invitation) throw new Refusal({ key: "relay.bad-link" });
  const { code, host, secret } = invitation;
  const from = currentPath();
  if (!isHostOf(code) && !(await isOwnKey(host, code))) visit(code, host, secret);
  if (currentPath() === from) go(`/t/${code}`, { replace: true });
  return null;
}

/** A host may tap a link that she sent long ago, and must not wait as her own guest. */
async function isOwnKey(publicKey: string, code: string) {
  if (!hasAgreed.read()) return false;
  const { key } = await api("GET /api/tables/*/guests", code);
  return !!key && (await loadRelayCode()).publicKeyOf(key) === publicKey;
}

/** An app on a Home Screen is never opened by a link. */
function PasteInvitation() {
  const [link, setLink] = useState("");
  const [isBad, setBad] = useState(false);
  const join = () => {
    if (isPostLink(link)) return keepEnvelope(link).then(() => go("/"), report);
    if (CASE_LINK.test(link))
      return keepLinkedCase(link).then((ref) => playCase(ref, { way: "lobby" }), report);
    const path = invitationPath(link);
    return path ? go(path, { replace: true }) : setBad(true);
  };
  return (
    <Screen name="invited" title={say("page.join")}>
      <TopBar title={say("page.join")} back />
      <div class="page centred">
        <Picture name="icon-devices" />
        <p>{say("relay.paste")}</p>
        <input
          class="link-field"
          data-key="address"
          type="url"
          value={link}
          aria-label={say("relay.invitation")}
          onInput={({ currentTarget }) => setLink(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && join()}
        />
        <p class="problem" role="alert">
          {isBad && say("relay.bad-link")}
        </p>
        <Button
          data-key="open"
          label={say("device.open")}
          icon="icon-next"
          class="big go"
          onTap={join}
        />
      </div>
    </Screen>
  );
}
