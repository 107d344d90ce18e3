// Links to a case. One that holds the whole case after its `#` needs no server.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { api, Refusal } from "../host/api.ts";
import { invitationPath } from "../lib/invitation-link.ts";
import { ROOT } from "../lib/root.ts";
import { say } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { isPostLink, keepEnvelope } from "../screens/post/receiving.ts";
import { Button } from "./buttons.tsx";
import { openOverlay, Panel } from "./dialog.tsx";
import { notice } from "./notice.tsx";

/** Keeps the case in such a link on this device, and gives its ref. */
export const keepLinkedCase = async (link: string) =>
  (await api("POST /api/cases/link", { link })).ref;

/** The same, for a link that names a case on this server. */
export async function keepNamedCase(ref: string) {
  try {
    return (await api("POST /api/cases/*/keep", ref)).ref;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "too-many-cases")) throw error;
    notice(error.message);
    return ref;
  }
}

/** A link, with a button that copies it. */
export function LinkToCopy({ url, children }: { url: string; children?: ComponentChildren }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = () => {
    field.current?.select();
    // `navigator.clipboard` is missing over plain HTTP.
    if (document.execCommand("copy")) notice(say("device.copied"), "icon-yes");
  };
  return (
    <>
      <input
        ref={field}
        class="link-field"
        data-key="address"
        type="url"
        readOnly
        value={url}
        aria-label={say("page.case-link")}
      />
      <div class="buttons">
        <Button data-key="copy" label={say("device.copy")} icon="icon-link" onTap={copy} />
        {children}
      </div>
    </>
  );
}

export async function offerCaseLink(ref: string) {
  const { fragment, has_photos } = await api("GET /api/cases/*/link", ref);
  const url = ROOT + fragment;
  // It rejects when the sheet is closed with nothing sent.
  const send = () => navigator.share({ url }).catch(() => {});
  openOverlay((close) => (
    <Panel title={say("page.case-link")} forGrownUps onClose={close}>
      <p>{say("device.link-how")}</p>
      {has_photos && <p>{say("maker.link-has-photos")}</p>}
      <LinkToCopy url={url}>
        {"share" in navigator && (
          <Button data-key="send" label={say("device.send")} icon="icon-next" onTap={send} />
        )}
      </LinkToCopy>
    </Panel>
  ));
}

type OnKept = (ref: string) => unknown;

/** For a link that leads to another address than this one, or that opened outside this app. */
export const askForCaseLink = (onKept: OnKept) =>
  openOverlay((close) => (
    <Panel title={say("device.open-link")} forGrownUps onClose={close}>
      <PasteLink onKept={onKept} />
    </Panel>
  ));

function PasteLink({ onKept }: { onKept: OnKept }) {
  const [link, setLink] = useState("");
  const [problem, setProblem] = useState("");
  const keep = () => {
    const invitation = invitationPath(link);
    if (invitation) return go(invitation);
    const named = link.trim().match(/\/c\/([\w-]+)$/)?.[1];
    const kept = isPostLink(link)
      ? keepEnvelope(link).then(() => go("/"))
      : (named ? keepNamedCase(named) : keepLinkedCase(link)).then(onKept);
    kept.catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      setProblem(error.problems[0]?.cause ?? error.message);
    });
  };
  return (
    <>
      <p>{say("device.open-link-how")}</p>
      <input
        class="link-field"
        data-key="address"
        type="url"
        value={link}
        aria-label={say("device.open-link")}
        onInput={({ currentTarget }) => setLink(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && keep()}
      />
      <p class="problem" role="alert">
        {problem}
      </p>
      <Button data-key="open" label={say("device.open")} icon="icon-next" class="go" onTap={keep} />
    </>
  );
}
