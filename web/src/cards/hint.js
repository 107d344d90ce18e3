// "Help me" on a shared screen. A hint comes from the notepad, so it too stays behind the curtain.

/** @import { Face } from "./dialog.js" */
import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { picture } from "../pictures/art.js";
import { openCard, playAction } from "../table/intents.js";
import { hinted } from "../table/narration.js";
import { store } from "../table/store.js";
import { backButton } from "./curtain.js";

/** @param {import("../table/store.js").Card} card @returns {Face} */
export function hint({ seat }) {
  const { action, ...reason } = store.hint ?? { action: "end", why: "end", piece: null };
  const { pictures = [], ...line } = hinted({ action, ...reason });
  const onTap = () => (action.startsWith("accuse") ? openCard("accuse", seat) : playAction(action));
  return {
    line,
    next: ["follow"],
    stage: [
      pictures,
      () =>
        h(
          "div.slots",
          null,
          pictures.map((name) => picture(name)),
        ),
    ],
    buttons: [
      backButton(),
      { key: "follow", label: say("page.follow"), icon: "icon-next", kind: "go", onTap },
    ],
  };
}
