// Sheets that lie over a screen.

/** @import { Child } from "../lib/dom.js" */
import { h, redraw } from "../lib/dom.js";
import { say } from "../lib/text.js";
import { picture } from "../pictures/art.js";
import { button } from "./buttons.js";

/**
 * Opens a modal dialog, until its `close` is called or the screen is left.
 * @param {string} classes @param {string} label
 * @param {() => void} onCancel For the Escape key.
 * @param {Child[]} children
 */
export function openDialog(classes, label, onCancel, ...children) {
  const opener = document.activeElement;
  const element = /** @type {HTMLDialogElement} */ (
    h(`dialog.${classes}`, { "aria-label": label, tabindex: -1 }, ...children)
  );
  element.addEventListener("cancel", (event) => {
    event.preventDefault();
    onCancel();
  });
  // A browser may close a dialog without asking, after a second Escape.
  element.addEventListener("close", () => element.isConnected && onCancel());
  document.querySelector("#screen > div")?.append(element);
  element.showModal();
  // On the dialog, not its first button: that is often the one that closes it.
  element.focus();
  dispatchEvent(new Event("dialogchange"));
  const close = () => {
    element.remove();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    dispatchEvent(new Event("dialogchange"));
  };
  return { element, close };
}

/**
 * A dialog with a title and a close button. Its body is drawn through `draw`, as by `redraw`.
 * @param {string} title @param {() => void} [onClose]
 */
export function openPanel(title, onClose = () => {}) {
  const body = h("div.panel-body");
  const close = () => {
    dialog.close();
    onClose();
  };
  const shut = button({
    key: "close",
    label: say("page.close"),
    icon: "icon-no",
    kind: "round",
    onTap: close,
  });
  const dialog = openDialog(
    "panel",
    title,
    close,
    h("div.panel-head", null, h("h2", null, title), shut),
    body,
  );
  /** @param {unknown} inputs @param {() => Child} children */
  const draw = (inputs, children) => redraw(body, inputs, children);
  return { element: dialog.element, draw, close };
}

/** @typedef {{question: string, icon: string, yes: string, no: string}} Question */

/**
 * Puts a question that has two answers.
 * @param {Question} question @param {(yes: boolean) => unknown} onAnswer
 * @returns {() => void} Takes the question back.
 */
export function ask({ question, icon, yes, no }, onAnswer) {
  /** @param {boolean} answer */
  const reply = (answer) => () => {
    dialog.close();
    onAnswer(answer);
  };
  const dialog = openDialog(
    "question",
    question,
    reply(false),
    picture("guide-think"),
    h("p", null, question),
    h(
      "div.buttons",
      null,
      button({ key: "no", label: no, icon: "icon-back", kind: "big", onTap: reply(false) }),
      button({ key: "yes", label: yes, icon, kind: "big", onTap: reply(true) }),
    ),
  );
  return dialog.close;
}

/** Asks before something that is hard to undo. @param {Question} question @returns {Promise<boolean>} */
export const confirm = (question) => new Promise((resolve) => ask(question, resolve));
