// Opens a record: from a file, or that of a table's finished game, as `/replay/CODE-ROUND`.

import { api, request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { go, renamePath } from "../../navigation.ts";
import { fileButton } from "../../parts/file-button.js";
import { setScreen, topBar } from "../../parts/frame.old.js";
import { report } from "../../parts/notice.old.js";
import { picture } from "../../pictures/art.js";
import { Looks, named } from "../../pictures/looks.ts";
import { Viewer } from "./viewer.js";

/** @param {import("../../router.tsx").Visit} visit */
export async function show({ root, name, signal }) {
  /** @type {Viewer | undefined} */
  let viewer;
  /** @param {Blob} record */
  const open = async (record) => {
    const game = await api("POST", "/replay", record);
    if (signal.aborted) return;
    const looks = new Looks(named(game));
    viewer = new Viewer(looks, game);
    setScreen(root, "replay", say("replay.title"), looks.display.theme);
    root.replaceChildren(
      topBar(looks.title, () => go("/"), opener()),
      viewer.element,
    );
  };
  const opener = () =>
    fileButton("open-record", say("replay.open"), (file) =>
      open(file).then(() => signal.aborted || renamePath("/replay"), report),
    );
  addEventListener("keydown", (event) => viewer?.onKey(event), { signal });

  if (name) {
    const [code, round] = name.split("-").map(encodeURIComponent);
    const path = `/tables/${code}${round ? `/results/${round}` : ""}/record`;
    return open(await (await request("GET", path)).blob());
  }
  setScreen(root, "open-record", say("replay.title"));
  root.append(
    topBar(say("replay.title"), () => go("/")),
    h("div.replay-empty", null, picture("icon-book"), h("p", null, say("replay.about")), opener()),
  );
}
