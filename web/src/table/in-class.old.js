// A table of a class: its number, the teacher's pause, and the end of the lesson.

import { h, topDialog } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { openDialog } from "../parts/dialog.old.js";
import { homeButton, setScreen } from "../parts/frame.old.js";
import { loadArt, picture } from "../pictures/art.js";
import { silence } from "../speech/voice.ts";
import "./in-class.css";
import { store } from "./store.js";

/** Where the home button leads. */
export const homePath = () => (store.shown.class?.teacher ? "/class" : "/");

/** By this the teacher tells which tablet is which. */
export function tableNumber() {
  const number = store.shown.class?.number;
  return !!number && h("p.table-number", null, say("class.table", { number }));
}

/**
 * Gives a function to call after every change. While the class is paused, it keeps a picture over
 * all else, dialogs that open later included.
 * @param {AbortSignal} signal
 */
export function pauseCover(signal) {
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let cover;
  let [busy, fetched] = [false, false];
  const draw = () => {
    if (store.shown?.class && !fetched) {
      fetched = true;
      loadArt(["classroom"]).then(replace, () => (fetched = false));
    }
    if (store.paused ? !cover || topDialog() !== cover.element : cover) replace();
  };
  const replace = () => {
    // Opening and closing a dialog both send `dialogchange`.
    if (busy || signal.aborted) return;
    busy = true;
    silence(store.paused);
    cover?.close();
    cover = store.paused
      ? openDialog("eyes-on-me.lasting", say("class.eyes"), draw, eyesOnTheTeacher())
      : undefined;
    busy = false;
  };
  addEventListener("dialogchange", draw, { signal });
  signal.addEventListener("abort", () => silence(false));
  return draw;
}

const eyesOnTheTeacher = () => [
  picture("icon-pause"),
  h("div.pictures", null, picture("looking-up"), picture("icon-next"), picture("teacher")),
  h("h2", null, say("class.eyes")),
  tableNumber(),
];

/** @param {HTMLElement} root */
export function lessonOver(root) {
  setScreen(root, "lesson-over", say("class.over"));
  root.replaceChildren(
    picture("guide-cheer"),
    h("h1", null, say("class.over")),
    homeButton(() => go("/")),
  );
}
