// A sticker that has just been earned, as a button that leads to the casebook.
import "./stickers.css";

import { say } from "../lib/text.ts";
import { picture } from "../pictures/art.js";
import { control } from "./buttons.old.js";

/** @param {string} key @param {string[]} names @param {string} face Whose. @param {() => void} onTap */
export function stickerButton(key, names, face, onTap) {
  return control(
    "new-stickers",
    { key, "aria-label": say("casebook.new-sticker") },
    onTap,
    picture(`sticker-${names.at(-1)}`),
    picture(face, "badge"),
  );
}
