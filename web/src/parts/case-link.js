// Links to a case. One that holds the whole case after its `#` needs no server.

import { api, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ROOT } from "../lib/root.ts";
import { say } from "../lib/text.ts";
import { button } from "./buttons.old.js";
import { openGrownUpsPanel } from "./dialog.old.js";
import { notice } from "./notice.old.js";

/** Keeps the case in such a link on this device. @param {string} link @returns {Promise<string>} Its ref. */
export async function keepLinkedCase(link) {
  return (await api("POST", "/cases/link", { link })).ref;
}

/** The same, for a link that names a case on this server. @param {string} ref @returns {Promise<string>} */
export async function keepNamedCase(ref) {
  try {
    return (await api("POST", `/cases/${encodeURIComponent(ref)}/keep`)).ref;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "too-many-cases")) throw error;
    notice(error.message);
    return ref;
  }
}

/** @param {string} ref */
export async function offerCaseLink(ref) {
  const { fragment, has_photos } = await api("GET", `/cases/${encodeURIComponent(ref)}/link`);
  const url = ROOT + fragment;
  const field = linkField({ value: url, readonly: true, "aria-label": say("page.case-link") });
  const copy = async () => {
    field.select();
    // The clipboard is missing over plain HTTP.
    await (navigator.clipboard?.writeText(url).catch(() => {}) ?? document.execCommand("copy"));
    notice(say("device.copied"), "icon-yes");
  };
  const send = () => navigator.share({ url }).catch(() => {});
  openGrownUpsPanel(say("page.case-link")).draw(null, () => [
    h("p", null, say("device.link-how")),
    has_photos && h("p", null, say("maker.link-has-photos")),
    field,
    h(
      "div.buttons",
      null,
      button({ key: "copy", label: say("device.copy"), icon: "icon-link", onTap: copy }),
      "share" in navigator &&
        button({ key: "send", label: say("device.send"), icon: "icon-next", onTap: send }),
    ),
  ]);
}

/** For a link that leads to another address than this one. @param {(ref: string) => void} onKept */
export function askForCaseLink(onKept) {
  const field = linkField({ "aria-label": say("device.open-link") });
  const problem = h("p.problem", { role: "alert" });
  const onTap = () =>
    keepLinkedCase(field.value).then(onKept, (error) => {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.problems[0]?.cause ?? error.message;
    });
  openGrownUpsPanel(say("device.open-link")).draw(null, () => [
    h("p", null, say("device.open-link-how")),
    field,
    problem,
    button({ key: "open", label: say("device.open"), icon: "icon-next", kind: "go", onTap }),
  ]);
  field.focus();
}

/** @param {import("../lib/dom.js").Props} props */
const linkField = (props) =>
  /** @type {HTMLInputElement} */ (
    h("input.link-field", { key: "address", type: "url", ...props })
  );
