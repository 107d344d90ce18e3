// What stands in for a screen that cannot be shown.

import { Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ROOT } from "../lib/root.ts";
import { say } from "../lib/text.ts";
import { picture } from "../pictures/art.js";
import { button } from "./buttons.old.js";
import { setScreen } from "./frame.old.js";

/** @param {HTMLElement} root @param {unknown} error */
export function trouble(root, error) {
  if (!(error instanceof Refusal)) console.error(error);
  setScreen(root, "trouble", say("page.oops"));
  const home = () => location.assign(ROOT);
  const again = () => location.reload();
  root.replaceChildren(
    picture("guide-oops"),
    h("h1", null, say("page.oops")),
    h("p", null, error instanceof Refusal ? error.message : say("page.offline")),
    h(
      "div.buttons",
      null,
      button({ key: "home", label: say("page.home"), icon: "icon-home", kind: "big", onTap: home }),
      button({
        key: "retry",
        label: say("page.retry"),
        icon: "icon-again",
        kind: "big",
        onTap: again,
      }),
    ),
  );
}
