// Invite, on the site: consent first, and then a link, and the guests.

import { useEffect, useState } from "preact/hooks";
import { api, Refusal } from "../../../host/api.ts";
import { relayStatus } from "../../../host/relay/status.ts";
import type { GuestCard, Hosting } from "../../../host/types.ts";
import { followHosting, hasAgreed } from "../../../lib/hosting.ts";
import { usePoll } from "../../../lib/poll.ts";
import { language, say } from "../../../lib/text.ts";
import { useWakeLock } from "../../../lib/wake-lock.ts";
import { Button, Field } from "../../../parts/buttons.tsx";
import { confirm } from "../../../parts/confirm.tsx";
import { Panel } from "../../../parts/dialog.tsx";
import { report } from "../../../parts/notice.tsx";
import { Address } from "../../../parts/share.tsx";
import { itemOf } from "../../../pictures/looks.ts";
import { Picture } from "../../../pictures/picture.tsx";
import { codeInAddress } from "../../../table/address.ts";
import { NoRelay } from "./no-relay.tsx";
import { QrCode } from "./qr-code.tsx";

const POLL_MS = 1000;

export function InviteByRelay({ onClose }: { onClose: () => void }) {
  return (
    <Panel class="invite" title={say("page.invite")} forGrownUps onClose={onClose}>
      {hasAgreed.read() ? (
        <Invitation code={codeInAddress()} onDone={onClose} />
      ) : (
        <Consent onRefuse={onClose} />
      )}
    </Panel>
  );
}

const Consent = ({ onRefuse }: { onRefuse: () => void }) => (
  <>
    <div class="by-relay">
      <Picture name="icon-tablet" />
      <Picture name="icon-key" />
      <Picture name="icon-phone" />
    </div>
    <p>{say("relay.what-happens")}</p>
    <div class="buttons">
      <Button data-key="no" label={say("relay.not-now")} icon="icon-back" onTap={onRefuse} />
      <Button
        data-key="agree"
        label={say("relay.agree")}
        icon="icon-yes"
        class="go"
        onTap={() => hasAgreed.write(true)}
      />
    </div>
  </>
);

function Invitation({ code, onDone }: { code: string; onDone: () => void }) {
  const [hosting, setHosting] = useState<Hosting & { link: string | null }>();
  const follow = async (asked: Promise<Hosting>) => {
    try {
      const reply = await asked;
      const followed = await followHosting(code, reply).catch(() => null);
      if (!followed) throw new Refusal({});
      setHosting(followed);
    } catch (error) {
      report(error);
    }
  };
  const open = () => follow(api("PUT /api/tables/*/guests", code));
  // An invitation that was closed stays so, while there are guests to look after.
  const begin = async () => {
    const now = await api("GET /api/tables/*/guests", code);
    return now.shared.includes(code) ? now : api("PUT /api/tables/*/guests", code);
  };
  useEffect(() => void follow(begin()), []);
  usePoll(async () => hosting && follow(api("GET /api/tables/*/guests", code)), POLL_MS);
  useWakeLock();
  if (!hosting) return null;
  if (relayStatus.value === "none") return <NoRelay />;

  const { link, guests } = hosting;
  const remove = async (guest: GuestCard) => {
    const { name, picture } = faceOf(guest);
    const question = say("relay.remove-question", { name });
    const words = { question, yes: say("relay.remove-yes"), no: say("page.back") };
    if (await confirm({ ...words, pictures: [picture], icon: "icon-remove" }))
      follow(api("DELETE /api/tables/*/guests/*", code, guest.key));
  };
  const bring = ({ key }: GuestCard) => follow(api("PUT /api/tables/*/guests/*", code, key));
  const [here, others] = [true, false].map((at) =>
    guests.filter((it) => (it.table === code) === at),
  );
  const seated = here.filter(({ seat }) => seat).map(faceOf);
  const names = new Intl.ListFormat(language.code).format(seated.map(({ name }) => name));
  return (
    <div class="ways-in">
      {link && (
        <div class="share">
          <h3>{say("joining.by-link")}</h3>
          <QrCode text={link} />
          <Address link={link} />
        </div>
      )}
      <div class="share guests">
        {seated.length > 0 && (
          <Button
            data-key="play-with"
            label={say("relay.play-with", { name: names })}
            icon={seated[0].picture}
            class="go"
            onTap={onDone}
          />
        )}
        <p>{say(link ? "relay.keep-open" : "relay.closed")}</p>
        {link && "share" in navigator && (
          <Button
            data-key="send"
            label={say("device.send")}
            icon="icon-next"
            class={seated.length ? undefined : "go"}
            // It rejects when the sheet is closed with nothing sent.
            onTap={() => navigator.share({ url: link }).catch(() => {})}
          />
        )}
        <Guests title="relay.earlier-guests" verb="bring" guests={others} onTap={bring} />
        <Guests title="relay.guests" verb="remove" guests={here} onTap={remove} />
        {link ? (
          <Button
            data-key="close-invitation"
            label={say("relay.close")}
            icon="icon-no"
            onTap={() => follow(api("DELETE /api/tables/*/guests", code))}
          />
        ) : (
          <Button data-key="new-link" label={say("relay.open")} icon="icon-link" onTap={open} />
        )}
      </div>
    </div>
  );
}

interface GuestsProps {
  title: string;
  verb: "bring" | "remove";
  guests: GuestCard[];
  onTap: (guest: GuestCard) => unknown;
}

const Guests = ({ title, verb, guests, onTap }: GuestsProps) =>
  guests.length > 0 && (
    <Field label={say(title)}>
      <div class="buttons">
        {guests.map((guest, index) => (
          <Button
            data-key={`${verb}-guest ${index}`}
            label={say(`relay.${verb}`, { name: faceOf(guest).name })}
            icon={faceOf(guest).picture}
            onTap={() => onTap(guest)}
          />
        ))}
      </div>
    </Field>
  );

function faceOf({ seat }: GuestCard) {
  if (!seat) return { name: say("relay.guest"), picture: "person" };
  const { display, characters } = seat.case;
  const item = itemOf(display, "characters", seat.character, characters.indexOf(seat.character));
  return { name: seat.name ?? item.name, picture: item.picture };
}
