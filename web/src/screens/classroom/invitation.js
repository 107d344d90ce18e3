// The one QR code of a class. A tap makes it as large as the screen allows.

import { h, redraw } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { button, control } from "../../parts/buttons.old.js";
import { openGrownUpsPanel } from "../../parts/dialog.old.js";
import { report } from "../../parts/notice.old.js";
import { letHomeNetworkIn } from "../../parts/owner.ts";
import { qrCode } from "../../parts/share.tsx";

/** @param {string} code @param {boolean} owner @param {() => Promise<void>} refresh */
export function invitation(code, owner, refresh) {
  const [element, path] = [h("div.invitation"), `/join/${code}`];
  /** @param {string} address */
  const link = (address) => h("p.address", null, address, h("span", null, path));
  /** @param {string} address */
  const enlarge = (address) => {
    const panel = openGrownUpsPanel(say("class.scan"));
    panel.element.classList.add("large-qr");
    panel.draw(null, () => [qrCode(path), link(address)]);
  };
  /** @param {string} address */
  const open = (address) => [
    h("h2", null, say("class.scan")),
    control("qr", { key: "qr", title: say("class.enlarge") }, () => enlarge(address), qrCode(path)),
    link(address),
  ];
  const closed = () => [
    h("p", null, say(owner ? "page.invite-closed" : "page.invite-ask-owner")),
    owner &&
      button({
        key: "lan",
        label: say("class.let-in"),
        icon: "icon-tablet",
        kind: "go",
        onTap: () => letHomeNetworkIn().then(refresh).catch(report),
      }),
  ];
  /** @param {string | null} address */
  const draw = (address) => redraw(element, address, () => (address ? open(address) : closed()));
  return { element, draw };
}
