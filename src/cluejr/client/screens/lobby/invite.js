// How another device joins this table: a code, a link and a QR code.

import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.js";
import { button } from "../../parts/buttons.js";
import { report } from "../../parts/notice.js";
import { openToHomeNetwork, share } from "../../parts/share.js";
import { livePanel } from "../../table/live-panel.js";
import { store, update } from "../../table/store.js";

export async function openInvitation() {
  const { code } = store.shown;
  /** @param {string | null | void} address */
  const use = (address) => address && update({ link: `${address.replace(/\/$/, "")}/t/${code}` });
  /** @type {import("../../types.js").Home | void} */
  const home = store.link ? undefined : await api("GET", "/home").catch(report);
  if (store.shown?.code !== code) return;
  use(home?.address);
  const letIn = () => openToHomeNetwork().then(use);
  livePanel(
    say("page.invite"),
    () => [store.link],
    () => [
      h("p.code", null, h("span.unseen", null, say("page.table-code")), code),
      h(
        "p",
        null,
        say(
          store.link
            ? "page.invite-how"
            : home?.owner
              ? "page.invite-closed"
              : "page.invite-ask-owner",
        ),
      ),
      store.link
        ? share(store.link)
        : home?.owner &&
          button({
            key: "lan",
            label: say("page.tablet"),
            icon: "icon-tablet",
            kind: "big.go",
            onTap: letIn,
          }),
    ],
  );
}
