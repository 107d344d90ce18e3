// An address for another device: as a QR code to scan, and as text to send.

/** @import { Child } from "../lib/dom.js" */
import { backend } from "../host/backend.ts";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { currentPath } from "../navigation.ts";
import { button } from "./buttons.old.js";
import { offerCaseLink } from "./case-link.js";
import { openPanel } from "./dialog.old.js";
import { report } from "./notice.old.js";
import { letHomeNetworkIn } from "./owner.js";

/**
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} how
 * @property {string} path One of our pages.
 * @property {Child} [heading]
 * @property {boolean} [pointed] As for `openPanel`.
 */

/**
 * Shows how another device gets to a page. If none can reach us yet, it offers to let them in.
 * @param {Offer} offer
 */
export async function openShare({ title, how, path, heading, pointed }) {
  const from = currentPath();
  /** @type {import("../types.js").Home | void} */
  const home = await api("GET", "/home").catch(report);
  if (!home || currentPath() !== from) return;
  const panel = openPanel(title, undefined, { pointed });
  const onTap = () => letHomeNetworkIn().then(draw, report);
  const closed = () => [
    h("p", null, say(home.owner ? "page.invite-closed" : "page.invite-ask-owner")),
    home.owner &&
      button({ key: "lan", label: say("page.tablet"), icon: "icon-tablet", kind: "big.go", onTap }),
  ];
  /** @param {string | null | void} address @returns {void} */
  const draw = (address) =>
    panel.draw(address, () => [
      heading,
      address ? [h("p", null, how), share(address, path)] : closed(),
    ]);
  draw(home.address);
}

/** @param {string} address @param {string} path */
const share = (address, path) =>
  h("div.share", null, qrCode(path), h("p.address", null, address + path));

/** @param {string} path One of our pages. */
export function qrCode(path) {
  const src = backend.address(`/api/qr.svg?path=${encodeURIComponent(path)}`);
  return h("img", { src, alt: say("page.qr") });
}

/** The link that starts a new table for a case. @param {string} ref */
export function shareCase(ref) {
  if (!backend.canInvite) return offerCaseLink(ref).catch(report);
  return openShare({
    title: say("page.case-link"),
    how: say("page.case-link-how"),
    path: `/c/${ref}`,
    pointed: false,
  });
}
