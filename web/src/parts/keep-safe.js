// For grown-ups: how safe this device's things are, and the file that backs them up.

import { backend } from "../host/backend.ts";
import { api, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { saveFile } from "../lib/files.old.js";
import { addToSaved, allSaved, takeDeviceToken } from "../lib/saved.ts";
import { say } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { picture } from "../pictures/art.js";
import { button } from "./buttons.old.js";
import { openPanel } from "./dialog.old.js";
import { fileButton } from "./file-button.js";
import { report } from "./notice.old.js";

export async function openKeepSafe() {
  await backend.ready();
  let restored = false;
  const panel = openPanel(say("device.keep-safe"), () => restored && go("/", { replace: true }));
  const [outcome, promise] = [h("div", { role: "status" }), h("div")];
  /** @param {File} file */
  const onFile = async (file) => {
    try {
      outcome.replaceChildren(fact("icon-yes", await restore(file)));
      restored = true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome.replaceChildren(fact("guide-oops", error.message));
    }
  };
  const onTap = () => backUp().catch(report);
  const offline = backend.offline();
  panel.draw(null, () =>
    h(
      "div.keep-safe",
      null,
      h("p", null, say("device.backup-about"), backend.canInvite && ` ${say("device.backup-key")}`),
      h(
        "div.buttons",
        null,
        button({ key: "back-up", label: say("device.back-up"), icon: "icon-download", onTap }),
        fileButton("restore", say("device.restore"), onFile),
      ),
      outcome,
      offline &&
        fact(offline === "ready" ? "icon-yes" : "icon-wifi", say(`device.offline-${offline}`)),
      promise,
      !matchMedia("(display-mode: standalone)").matches &&
        fact("icon-tablet", say("device.erasing")),
    ),
  );
  const persistent = await navigator.storage?.persist?.().catch(() => false);
  promise.append(
    persistent
      ? fact("icon-yes", say("device.persistent"))
      : fact("icon-hourglass", say("device.not-persistent")),
  );
}

/** @param {string} icon @param {string} text */
const fact = (icon, text) => h("p.fact", null, picture(icon), text);

async function backUp() {
  const backup = { ...(await api("GET", "/backup")), browser: allSaved() };
  const day = new Date().toLocaleDateString("sv"); // the Swedish write 2026-12-25
  const content = new Blob([JSON.stringify(backup)], { type: "application/json" });
  saveFile(content, `cluejr-backup-${day}.json`);
}

/** @param {File} file @returns {Promise<string>} What to tell the grown-up. */
async function restore(file) {
  const { cases, games, games_left_out, token, browser } = await api("POST", "/backup", file);
  if (token) takeDeviceToken(token);
  addToSaved(browser);
  const counts = [
    cases && say("device.restored-cases", { count: cases }),
    games && say("device.restored-games", { count: games }),
  ].filter(Boolean);
  return [
    say("device.restored"),
    counts.length > 0 && `(${counts.join(", ")})`,
    games_left_out && say("device.games-left-out", { count: games_left_out }),
  ]
    .filter(Boolean)
    .join(" ");
}
