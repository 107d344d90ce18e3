// An address for another device: as a QR code to scan, and as text to send.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../host/api.ts";
import { backend } from "../host/backend.ts";
import { say } from "../lib/text.ts";
import { Button } from "./buttons.tsx";
import { offerCaseLink } from "./case-link.tsx";
import { openOverlay, Panel } from "./dialog.tsx";
import { notice, report } from "./notice.tsx";
import { letHomeNetworkIn } from "./owner.ts";
import "./share.css";

interface ReachableProps {
  /** For the button that lets the home network in. */
  letIn?: string;
  /** Shown only while no other device can reach us. */
  meanwhile?: ComponentChildren;
  children: (address: string) => ComponentChildren;
}

/** Draws its children once other devices can reach us. Until then it offers to let them in. */
export function Reachable({ letIn = say("page.tablet"), meanwhile, children }: ReachableProps) {
  const [server, setServer] = useState<{ address: string | null; owner: boolean }>();
  useEffect(() => void api("GET /api/home").then(setServer, report), []);
  if (!server) return null;
  const { address, owner } = server;
  if (address) return children(address);
  const open = () => letHomeNetworkIn().then((address) => setServer({ address, owner }), report);
  return (
    <>
      {meanwhile}
      <p>{say(owner ? "page.invite-closed" : "page.invite-ask-owner")}</p>
      {owner && (
        <Button data-key="lan" label={letIn} icon="icon-tablet" class="big go" onTap={open} />
      )}
    </>
  );
}

/** `path` is one of our pages. */
export const QrCode = ({ path }: { path: string }) => (
  <img
    class="qr-code"
    src={backend.address(`/api/qr.svg?path=${encodeURIComponent(path)}`)}
    alt={say("page.qr")}
  />
);

export function Address({ link }: { link: string }) {
  const text = useRef<HTMLParagraphElement>(null);
  const copy = () => {
    if (text.current) getSelection()?.selectAllChildren(text.current);
    // `navigator.clipboard` is missing over plain HTTP.
    if (document.execCommand("copy")) notice(say("device.copied"), "icon-yes");
  };
  return (
    <div class="address-line">
      <p ref={text} class="address" data-link={link}>
        {link}
      </p>
      <Button
        data-key="copy"
        label={say("device.copy")}
        icon="icon-link"
        class="round"
        onTap={copy}
      />
    </div>
  );
}

interface Offer extends Pick<ReachableProps, "meanwhile"> {
  title: string;
  how: string;
  path: string;
  forGrownUps?: boolean;
}

/** Shows how another device gets to a page. */
export function openShare({ title, how, path, meanwhile, forGrownUps }: Offer) {
  openOverlay((close) => (
    <Panel title={title} onClose={close} forGrownUps={forGrownUps}>
      <Reachable meanwhile={meanwhile}>
        {(address) => (
          <div class="share">
            <p>{how}</p>
            <QrCode path={path} />
            <Address link={address + path} />
          </div>
        )}
      </Reachable>
    </Panel>
  ));
}

/** The link that starts a new table for a case. */
export function shareCase(ref: string) {
  if (!backend.isServer) return offerCaseLink(ref).catch(report);
  const words = { title: say("page.case-link"), how: say("page.case-link-how") };
  return openShare({ ...words, path: `/c/${ref}`, forGrownUps: true });
}
