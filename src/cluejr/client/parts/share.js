// An address for another device: as a QR code to scan, and as text to send.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/text.js";
import { openPanel } from "./dialog.js";
import { report } from "./notice.js";

/** @param {string} link */
export function share(link) {
  const { pathname, hash } = new URL(link);
  const src = `/api/qr.svg?path=${encodeURIComponent(pathname + hash)}`;
  return h("div.share", null, h("img", { src, alt: say("page.qr") }), h("p.address", null, link));
}

/** @param {string} title @param {string} how @param {string} link */
export function openShare(title, how, link) {
  openPanel(title).draw(link, () => [h("p", null, how), share(link)]);
}

/**
 * Lets the home network in, which only the owner's browser may do.
 * @returns {Promise<string | void>} The server's address there.
 */
export function openToHomeNetwork() {
  return api("POST", "/owner/lan").then(({ address }) => address.replace(/\/$/, ""), report);
}
