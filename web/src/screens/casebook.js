// A child's casebook: her face, and the stickers for what she has worked out.

import { updateChild, whoPlays } from "../lib/children.js";
import { h, redraw } from "../lib/dom.js";
import { say, utter } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { control } from "../parts/buttons.old.js";
import { childName, faceChoices } from "../parts/children.js";
import { openPanel } from "../parts/dialog.old.js";
import { setScreen, topBar } from "../parts/frame.old.js";
import { Guide } from "../parts/guide.old.js";
import { report } from "../parts/notice.old.js";
import { loadArt, picture } from "../pictures/art.js";

/** @param {import("../router.tsx").Visit} visit */
export async function show({ root, signal }) {
  const id = whoPlays();
  const [{ child, stickers }] = await Promise.all([updateChild(id), loadArt(["minis"])]);
  if (signal.aborted) return;
  const title = child.name ? say("casebook.title-of", { name: child.name }) : say("casebook.title");
  setScreen(root, "casebook", title);
  const [guide, portrait] = [new Guide(), h("div")];

  /** @param {string} face */
  const drawFace = (face) => {
    const choose = () => {
      const panel = openPanel(say("casebook.face"));
      panel.draw(null, () =>
        faceChoices(face, (face) => {
          panel.close();
          updateChild(id, { changes: { face } }).then(() => drawFace(face), report);
        }),
      );
    };
    const props = { key: "my-face", "aria-label": `${childName(child)}: ${say("casebook.face")}` };
    redraw(portrait, face, () => control("button.round", props, choose, picture(face)));
  };
  /** @param {{sticker: string, count: number}} page */
  const sticker = ({ sticker, count }) => {
    const [name, speech] = [
      `sticker-${sticker}`,
      utter(count ? `casebook.sticker-${sticker}` : "casebook.to-come"),
    ];
    return control(
      `sticker.${count ? "earned" : ""}`,
      { key: name, "aria-label": speech.text },
      () =>
        guide.tell(
          { ...speech, pictures: [name], pose: count ? "guide-cheer" : "guide" },
          { again: true },
        ),
      picture(name),
      h(
        "span.stars",
        null,
        Array.from({ length: count }, () => h("i")),
      ),
    );
  };
  root.append(
    topBar(title, () => go("/"), portrait),
    h("div.page", null, guide.element, h("div.sticker-sheet", null, stickers.map(sticker))),
  );
  drawFace(child.face);
  guide.tell(utter(stickers.some(({ count }) => count) ? "casebook.hello" : "casebook.empty"));
}
