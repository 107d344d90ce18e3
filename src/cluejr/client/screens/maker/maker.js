// The case maker. This browser's own case opens to be changed, and any other as a copy.

/** @import { Home } from "../../types.js" */
import { api } from "../../lib/api.js";
import { say } from "../../lib/text.js";
import { Bench } from "./bench.js";
import { draftOf } from "./draft.js";
import { Editor } from "./editor.js";
import { drafts, isRef, Keeper } from "./keeper.js";
import { LONGEST_TEXT } from "./problems.js";
import { showStart } from "./start.js";

/** @param {import("../../router.js").Visit} visit */
export async function show({ root, name, signal }) {
  /** @type {Home} */
  const { cases } = await api("GET", "/home");
  const found = await open(name);
  if (signal.aborted) return;
  if (!found) return showStart(root, cases, signal);
  const builtIn = cases.filter(({ built_in }) => built_in).map(({ ref }) => ref);
  new Editor(root, new Bench(new Keeper(found.draft, found.key, builtIn, signal))).draw();
}

/** @param {string} name */
async function open(name) {
  if (Object.hasOwn(drafts.read(), name)) return { draft: drafts.read()[name], key: name };
  if (!isRef(name)) return null;
  const found = await api("GET", `/cases/${encodeURIComponent(name)}`);
  const draft = draftOf(found.case, found.house_rules);
  if (found.mine) return { draft, key: name };
  const title = say("maker.copy", { title: draft.title.name });
  draft.title = { name: title.length > LONGEST_TEXT ? draft.title.name : title };
  return { draft, key: "" };
}
