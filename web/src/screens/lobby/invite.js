// How another device joins this table: a code, a link and a QR code.

import { h } from "../../lib/dom.js";
import { say, utter } from "../../lib/text.ts";
import { sayWayBack } from "../../parts/dialog.old.js";
import { openShare } from "../../parts/share.js";
import { store } from "../../table/store.js";

export function openInvitation() {
  const { code } = store.shown;
  const heading = h("p.code", null, h("span.unseen", null, say("page.table-code")), code);
  openShare({
    title: say("page.invite"),
    how: say("page.invite-how"),
    path: `/t/${code}`,
    heading,
  });
  sayWayBack(utter("guide.for-grown-ups"));
}
