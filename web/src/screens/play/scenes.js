// A large picture over the board, with the guide beside it: a page of the story, or an invitation.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Line } from "../../types.js" */
import { h, redraw, restyle } from "../../lib/dom.js";
import { say } from "../../lib/text.ts";
import { button } from "../../parts/buttons.old.js";
import { openDialog } from "../../parts/dialog.old.js";
import { Guide } from "../../parts/guide.old.js";
import { scenery } from "../../pictures/art.js";
import { afterSpeech } from "../../speech/pacing.ts";

const PICTURE_MS = 3000;

/**
 * @typedef {object} ScenePage
 * @property {string} id
 * @property {() => Line & {drawing: Child}} make
 * @property {() => void} close
 * @property {() => void} [turn] With it, the page turns by itself. Without, Play glows.
 */

/** Gives a function to call after every change, with the page to show. */
export function sceneDialog() {
  /** @type {ScenePage | undefined} */
  let onShow;
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let dialog;
  const onTap = () => onShow?.close();
  const [guide, stage, buttons] = [
    new Guide(),
    h("div.stage", { onclick: onTap }),
    h("div.buttons"),
  ];
  return (/** @type {ScenePage | undefined} */ page) => {
    if (page?.id === onShow?.id) return;
    onShow = page;
    if (!page) {
      dialog?.close();
      dialog = undefined;
      return stage.replaceChildren();
    }
    dialog ??= openDialog("story", say("story.title"), onTap, stage, guide.element, buttons);
    const [{ drawing, ...line }, { turn }] = [page.make(), page];
    guide.tell(line, { nudge: !turn });
    // The picture before stays beneath, for this one to fade in over it.
    stage.replaceChildren(...[...stage.children].slice(-1), h("div.page-of-story", null, drawing));
    redraw(buttons, !turn, () =>
      turn
        ? button({ key: "skip", label: say("story.skip"), icon: "icon-skip", kind: "round", onTap })
        : button({
            key: "begin",
            label: say("page.play"),
            icon: "icon-play",
            kind: "big.go",
            onTap,
          }),
    );
    if (turn) afterSpeech(PICTURE_MS).then(() => onShow === page && stage.isConnected && turn());
  };
}

/**
 * Things that come in one after another, in an empty room.
 * @param {"cast" | "questions" | "can-you"} kind @param {(HTMLElement | SVGElement)[]} things
 */
export function inRoom(kind, things) {
  for (const [place, thing] of things.entries()) restyle(thing, { "--place": place });
  return [scenery("room"), h(`div.${kind}`, null, things)];
}
