// The notepad for a boxed game: first the choice of a case, then that case's notepad.

/** @import { CaseCard, Home } from "../../types.js" */
import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { say, titleOf } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { glow } from "../../next.js";
import { control } from "../../parts/buttons.old.js";
import { caseCover } from "../../parts/case-cover.js";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { Guide } from "../../parts/guide.old.js";
import { fetchCase } from "../../pictures/looks.ts";
import { kept, sightingsOf } from "./jottings.js";
import { Pad } from "./pad.js";
import { followRenames, idsOf } from "./renames.js";

/** @param {import("../../router.tsx").Visit} visit */
export async function show(visit) {
  const { root, name, signal } = visit;
  if (!name) return chooseCase(visit);
  const data = await fetchCase(name);
  if (signal.aborted) return;
  const stored = kept(name);
  stored.change({ entries: followRenames(name, stored.read().entries, idsOf(data)) });
  const pad = new Pad(name, data, signal);
  setScreen(root, "boxed", say("page.boxed"), data.display?.theme);
  root.append(...pad.elements);
  await pad.jottings.check();
}

/** @param {import("../../router.tsx").Visit} visit */
async function chooseCase({ root, signal }) {
  /** @type {Home} */
  const { cases } = await api("GET", "/home");
  if (signal.aborted) return;
  setScreen(root, "boxes", say("page.boxed"));
  const guide = new Guide();
  root.append(
    topBar(say("page.boxed"), () => go("/")),
    h(
      "div.page",
      null,
      guide.element,
      h(
        "ul.boxes",
        null,
        cases.map((card) => box(card, cases)),
      ),
    ),
  );
  guide.show({ text: say("boxed.which-case"), pictures: ["icon-box"] });
  glow(cases.filter(({ built_in }) => built_in).map(({ ref }) => `box ${ref}`));
}

/** @param {CaseCard} card @param {CaseCard[]} cases */
function box(card, cases) {
  const { ref, title, display } = card;
  const count = Object.keys(sightingsOf(kept(ref).read().entries)).length;
  return h(
    "li",
    { "data-theme": display.theme ?? "plain" },
    control(
      "book",
      { key: `box ${ref}` },
      () => go(`/notepad/${ref}`),
      caseCover(card, cases),
      h(
        "span",
        null,
        titleOf({ title, display }),
        count > 0 && h("small", null, say("boxed.so-far", { count })),
      ),
    ),
  );
}
