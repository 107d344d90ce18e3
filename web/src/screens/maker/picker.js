// Choosing a picture: a photo, a finger drawing, one of our drawings, any emoji, or a clock.

import { isTime } from "../../language/grammar.ts";
/** @import { Group } from "./draft.js" */
import { h } from "../../lib/dom.js";
import { say, wordsOf } from "../../lib/text.ts";
import { button, choices, field } from "../../parts/buttons.old.js";
import { openGrownUpsPanel } from "../../parts/dialog.old.js";
import { isEmoji } from "../../pictures/art.js";
import { FAMILY } from "../../pictures/family.ts";
import { cropPhoto } from "./crop.js";
import { nameOfPicture, readEmoji, readTime, shelves } from "./palette.js";
import { sketch } from "./sketch.js";

const ICONS = { drawings: "teddy-bear", emoji: "🦄", clocks: "3:00" };
/** @typedef {keyof typeof ICONS} Kind */

/**
 * @param {object} wish
 * @param {string} wish.title
 * @param {Group} [wish.group] What the picture is for.
 * @param {string} [wish.chosen]
 * @param {(string | undefined)[]} [wish.used] The pictures that its row has already.
 * @param {(picture: string) => unknown} onPick
 */
export function pickPicture({ title, group, chosen, used = [] }, onPick) {
  const panel = openGrownUpsPanel(title);
  /** @param {string} picture */
  const pick = (picture) => {
    panel.close();
    onPick(picture);
  };
  /** @param {string} picture */
  const option = (picture) =>
    button({
      key: `pick ${picture}`,
      label: labelOf(picture, group),
      icon: picture,
      kind: `round.portrait-choice.${picture !== chosen && used.includes(picture) ? "used" : ""}`,
      pressed: picture === chosen,
      onTap: () => pick(picture),
    });
  /** @param {Kind} kind */
  const show = (kind) =>
    panel.draw(kind, () =>
      h(
        "div.picker",
        null,
        ownWays(pick, () => panel.element.isConnected),
        choices({
          key: "kind",
          label: say("maker.kind-of-picture"),
          kind: "",
          chosen: kind,
          options: /** @type {Kind[]} */ (Object.keys(ICONS)).map((value) => ({
            value,
            label: say(`maker.${value}`),
            icon: ICONS[value],
          })),
          onChoose: show,
        }),
        kind === "emoji" && typed("emoji", readEmoji, pick),
        kind === "clocks" && typed("time", readTime, pick),
        shelves(group)[kind].map(({ name, pictures }) =>
          field(
            say(`maker.shelf-${name}`),
            h(`div.shelf.${name === "family" ? name : ""}`, null, pictures.map(option)),
          ),
        ),
      ),
    );
  const like = chosen ?? used.at(-1) ?? "";
  show(isTime(like) ? "clocks" : isEmoji(like) ? "emoji" : "drawings");
}

/** The family's drawings share names, so theirs are numbered. @param {string} picture @param {Group} [group] */
function labelOf(picture, group) {
  const { name } = wordsOf().noun(nameOfPicture(picture, group), group === "characters");
  return FAMILY.has(picture) ? `${name} ${picture.split("-")[1]}` : name;
}

/** @param {(picture: string) => void} pick @param {() => boolean} isOpen */
function ownWays(pick, isOpen) {
  /** @param {string} key @param {string} icon @param {() => unknown} onTap */
  const way = (key, icon, onTap) =>
    button({ key, label: say(`maker.${key}`), icon, kind: "tile", onTap });
  /** @param {string} key @param {string} icon @param {string} [capture] */
  const photoFrom = (key, icon, capture) => {
    const props = { type: "file", accept: "image/*", capture, hidden: true };
    const input = /** @type {HTMLInputElement} */ (h("input", props));
    input.addEventListener("change", async () => {
      const [file] = input.files ?? [];
      if (file) await cropPhoto(file, pick, isOpen);
      input.value = "";
    });
    return [input, way(key, icon, () => input.click())];
  };
  return h(
    "div.own-ways",
    null,
    // A computer would only open its files, as the next button does.
    navigator.maxTouchPoints > 0 && photoFrom("take-photo", "icon-camera", "environment"),
    photoFrom("choose-photo", "icon-photos"),
    way("draw", "icon-pencil", () => sketch(pick)),
  );
}

/**
 * A field for a picture that is on no shelf.
 * @param {"emoji" | "time"} what @param {(text: string) => string} read
 * @param {(picture: string) => void} pick
 */
function typed(what, read, pick) {
  const label = say(`maker.any-${what}`);
  const box = /** @type {HTMLInputElement} */ (
    h("input", { key: "typed", "aria-label": label, placeholder: label, autocomplete: "off" })
  );
  const note = h("div.problem-note", { role: "alert" });
  const use = () => {
    const picture = read(box.value.trim());
    if (picture) pick(picture);
    else note.replaceChildren(h("p", null, say(`maker.bad-${what}`)));
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    use();
  };
  const yes = button({ key: "use", label: say("maker.use"), icon: "icon-yes", onTap: use });
  return h("form.typed", { onsubmit }, box, yes, note);
}
