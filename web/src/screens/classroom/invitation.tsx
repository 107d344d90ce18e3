// The one QR code of a class, and its short code. A tap makes them as large as the screen allows.

import { useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import { say } from "../../lib/text.ts";
import { Control } from "../../parts/buttons.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { ShortCode, useInvitation } from "../../parts/invite.tsx";
import { Address, QrCode } from "../../parts/share.tsx";

export function ClassInvitation({ address }: { address: string }) {
  const invitation = useInvitation(() => api("POST /api/class/invitation"));
  const [large, setLarge] = useState(false);
  if (!invitation) return null;
  const { path, short_code } = invitation;
  const typing = () =>
    short_code && (
      <div class="typing">
        <p>{say("class.type", { address: `${address}/join` })}</p>
        <ShortCode code={short_code} />
      </div>
    );
  return (
    <>
      <h2>{say("class.scan")}</h2>
      <Control
        class="qr"
        data-key="qr"
        data-link={address + path}
        title={say("class.enlarge")}
        onTap={() => setLarge(true)}
      >
        <QrCode path={path} />
      </Control>
      {typing()}
      {large && (
        <Panel
          class="large-qr"
          title={say("class.scan")}
          forGrownUps
          onClose={() => setLarge(false)}
        >
          <QrCode path={path} />
          <div class="share">
            {typing()}
            <Address link={address + path} />
          </div>
        </Panel>
      )}
    </>
  );
}
