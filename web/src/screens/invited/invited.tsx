// An invitation's link: keeps the way to its host, and goes on to the table.

import { useState } from "preact/hooks";
import { Refusal } from "../../host/api.ts";
import { RELAYS } from "../../host/relay/status.ts";
import { isHostOf, visit } from "../../lib/friends.ts";
import { readInvitation } from "../../lib/hosting.ts";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { report } from "../../parts/notice.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { isPostLink, keepEnvelope } from "../post/receiving.ts";

export function open(name: string) {
  if (!RELAYS.length) throw new Refusal({ key: "server.not-found" });
  if (!name) return <PasteInvitation />;
  if (!accept(name)) throw new Refusal({ key: "relay.bad-link" });
  return null;
}

/** False if the text holds no whole invitation. */
function accept(text: string) {
  const invitation = readInvitation(text);
  if (!invitation) return false;
  const { code, host, secret } = invitation;
  if (!isHostOf(code)) visit(code, host, secret);
  go(`/t/${code}`, { replace: true });
  return true;
}

/** An app on a Home Screen is never opened by a link. */
function PasteInvitation() {
  const [link, setLink] = useState("");
  const [isBad, setBad] = useState(false);
  const join = () =>
    isPostLink(link) ? keepEnvelope(link).then(() => go("/"), report) : setBad(!accept(link));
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
