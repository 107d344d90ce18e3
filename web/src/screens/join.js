// Joining a table by its code, or a class by its code or its link.

import { api, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { setScreen, topBar } from "../parts/frame.old.js";
import { picture } from "../pictures/art.js";

/** The path of the table to which a code leads. @param {string} typed */
async function tableFor(typed) {
  const letters = encodeURIComponent(typed.replace(/[\s./]/g, "") || "-");
  return `/t/${(await api("POST", `/join/${letters}`)).code}`;
}

/** @param {import("../router.tsx").Visit} visit */
export async function show({ root, name, signal }) {
  if (name) {
    const path = await tableFor(name);
    return signal.aborted ? undefined : go(path, { replace: true });
  }
  setScreen(root, "join", say("page.join"));
  const field = /** @type {HTMLInputElement} */ (
    h("input.code", {
      id: "code",
      required: true,
      maxlength: 16,
      autocomplete: "off",
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: "false",
    })
  );
  const problem = h("p.problem", { role: "alert" });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      go(await tableFor(field.value));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  };
  root.append(
    topBar(say("page.join"), () => go("/")),
    h(
      "form.page.centred",
      { onsubmit },
      picture("icon-devices"),
      h("label", { for: "code" }, say("page.join-how")),
      field,
      problem,
      h("button.button.big.go", { key: "join" }, picture("icon-next"), say("page.sit")),
    ),
  );
  field.focus();
}
