// The case maker. This browser's own case opens to be changed, and any other as a copy.

/** @import { Home } from "../../types.js" */
import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { drafts, hasDraft } from "../../lib/drafts.js";
import { say } from "../../lib/text.ts";
import { currentPath, go } from "../../navigation.ts";
import { button } from "../../parts/buttons.old.js";
import { openDialog } from "../../parts/dialog.old.js";
import { loadArt } from "../../pictures/art.js";
import { named } from "../../pictures/looks.ts";
import { withPhotos } from "../../pictures/photos.ts";
import { Bench } from "./bench.js";
import { copyOf, draftOf } from "./draft.js";
import { Editor } from "./editor.js";
import { isRef, Keeper } from "./keeper.js";
import { loadLimits } from "./limits.js";
import { showStart } from "./start.js";

/** @param {import("../../router.tsx").Visit} visit */
export async function show({ root, name, signal }) {
  /** @type {[Home, void, void]} */
  const [{ cases }] = await Promise.all([api("GET", "/home"), loadLimits(), loadArt(["maker"])]);
  const found = await open(name);
  if (signal.aborted) return;
  if (!found) return showStart(root, cases, signal);
  const keeper = new Keeper(found.draft, found.key, signal);
  new Editor(root, new Bench(keeper)).draw();
  addEventListener("storage", (event) => isOvertaken(keeper, event) && offerToCatchUp(), {
    signal,
  });
}

/** Whether another tab has changed this case. @param {Keeper} keeper @param {StorageEvent} event */
function isOvertaken({ key, draft }, event) {
  const theirs = event.key === drafts.key && JSON.parse(event.newValue ?? "{}")[key];
  return theirs && JSON.stringify(theirs) !== JSON.stringify(draft);
}

/** Any edit here would now undo the other tab's, so this is all that can be done. */
function offerToCatchUp() {
  if (document.querySelector("dialog.overtaken")) return;
  const onTap = () => go(currentPath(), { replace: true });
  const words = say("maker.other-tab");
  const catchUp = button({
    key: "catch-up",
    label: say("maker.catch-up"),
    icon: "icon-again",
    kind: "big.go",
    onTap,
  });
  openDialog("question.overtaken", words, onTap, h("p", null, words), catchUp);
}

/** @param {string} name */
async function open(name) {
  if (hasDraft(name)) return { draft: drafts.read()[name], key: name };
  if (!isRef(name)) return null;
  const found = await api("GET", `/cases/${encodeURIComponent(name)}`);
  // A draft holds its photos, so that Undo can bring back one that the backend has let go.
  const display = await withPhotos(found.display);
  const draft = draftOf(named({ ...found, display }), found.house_rules);
  return found.mine ? { draft, key: name } : { draft: copyOf(draft), key: "" };
}
