// What every screen has: a name, a title and a look; and, for most, a bar along the top.

/** @import { Child } from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { button } from "./buttons.old.js";

/** @param {HTMLElement} root @param {string} screen @param {string} title @param {string} [theme] */
export function setScreen(root, screen, title, theme = "plain") {
  root.dataset.screen = screen;
  document.title = title;
  document.body.dataset.theme = theme;
}

/** @param {() => unknown} onTap */
export function homeButton(onTap) {
  return button({ key: "home", label: say("page.home"), icon: "icon-home", kind: "round", onTap });
}

/** @param {string} title @param {() => unknown} onHome @param {Child[]} extras */
export function topBar(title, onHome, ...extras) {
  return h("header.top-bar", null, homeButton(onHome), h("h1", null, title), ...extras);
}
