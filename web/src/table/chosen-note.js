// The note that a grown-up has chosen this game's answer.

import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { picture } from "../pictures/art.js";
import { store } from "./store.js";

export const chosenNote = () =>
  store.shown.answer_chosen &&
  h("p.chosen", null, picture("icon-grown-ups"), say("page.answer-chosen"));
