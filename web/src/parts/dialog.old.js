// Panels and questions, which lie over a screen. They show a child the way back.

/** @import { Child } from "../lib/dom.js" */
/** @import { Speech } from "../types.js" */
/** @import { Button } from "./buttons.old.js" */
import { focusInPlace, h, redraw } from "../lib/dom.js";
import { inTurn, say, utter } from "../lib/text.ts";
import { picture } from "../pictures/art.js";
import { speak } from "../speech/voice.ts";
import { button } from "./buttons.old.js";

const WAY_BACK = { "data-way-back": true };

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
  document.querySelector("#screen > div:not(.notices)")?.append(element);
  element.showModal();
  // On the dialog, not its first button: that is often the one that closes it.
  element.focus();
  dispatchEvent(new Event("dialogchange"));
  const close = () => {
    element.remove();
    if (opener instanceof HTMLElement) focusInPlace(opener);
    dispatchEvent(new Event("dialogchange"));
  };
  return { element, close };
}

/** @param {HTMLElement} dialog @param {() => void} onTap */
function onTapOutside(dialog, onTap) {
  /** The backdrop's events come to the dialog itself. @param {MouseEvent} event */
  const outside = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  // Dragging a selection out of a field also ends in a click.
  let began = false;
  dialog.addEventListener("pointerdown", (event) => (began = outside(event)));
  dialog.addEventListener("click", (event) => began && outside(event) && onTap());
}

/** For a panel that a child may open by chance. @param {Speech} what What it is. */
export const sayWayBack = (what) => speak(inTurn(what, utter("guide.way-back")));

/**
 * A dialog with a title and a close button. Its body is drawn through `draw`, as by `redraw`.
 * @param {string} title @param {() => void} [onClose]
 * @param {{pointed?: boolean}} [options] `pointed`: whether the hand shows a child the way back.
 */
export function openPanel(title, onClose = () => {}, { pointed = true } = {}) {
  const body = h("div.panel-body");
  const close = () => {
    dialog.close();
    onClose();
  };
  const shut = button({
    key: "close",
    label: say("page.close"),
    icon: "icon-back",
    kind: "round.go",
    props: pointed ? WAY_BACK : {},
    onTap: close,
  });
  const dialog = openDialog(
    "panel",
    title,
    close,
    h("div.panel-head", null, shut, h("h2", null, title)),
    body,
  );
  onTapOutside(dialog.element, close);
  /** @param {unknown} inputs @param {() => Child} children */
  const draw = (inputs, children) => redraw(body, inputs, children);
  return { element: dialog.element, draw, close };
}

/**
 * A panel in which a grown-up works. A hand on Back would tell her to leave it.
 * @param {string} title @param {() => void} [onClose]
 */
export const openGrownUpsPanel = (title, onClose) => openPanel(title, onClose, { pointed: false });

/**
 * @typedef {object} Question
 * @property {string | Speech} question Plain text is not read aloud.
 * @property {string[]} [pictures] Who or what it is about.
 * @property {string} icon For the answer yes.
 * @property {string} yes
 * @property {string} no
 * @property {Button} [other] A third answer.
 */

/**
 * Puts a question. No, Escape and a tap outside all go back.
 * @param {Question} question @param {(yes: boolean) => unknown} onAnswer
 */
export function ask({ question, pictures = [], icon, yes, no, other }, onAnswer) {
  /** @param {() => unknown} act */
  const closing = (act) => () => {
    dialog.close();
    act();
  };
  const [goBack, goOn] = [false, true].map((answer) => closing(() => onAnswer(answer)));
  const text = typeof question === "string" ? question : question.text;
  const shown = ["guide-think", ...pictures].map((name) => picture(name));
  const dialog = openDialog(
    "question",
    text,
    goBack,
    h("div.pictures", null, shown),
    h("p", null, text),
    h(
      "div.buttons",
      null,
      button({
        key: "no",
        label: no,
        icon: "icon-back",
        kind: "big.go",
        props: WAY_BACK,
        onTap: goBack,
      }),
      button({ key: "yes", label: yes, icon, kind: "big", onTap: goOn }),
      other && button({ ...other, kind: "big", onTap: closing(other.onTap) }),
    ),
  );
  onTapOutside(dialog.element, goBack);
  sayWayBack(typeof question === "string" ? utter("guide.for-grown-ups") : question);
  return dialog;
}

/** Asks before something that is hard to undo. @param {Question} question @returns {Promise<boolean>} */
export const confirm = (question) => new Promise((resolve) => ask(question, resolve));
