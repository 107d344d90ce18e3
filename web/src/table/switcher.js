// Shows a table's lobby, its game or its result, whichever the store calls for.

/** @import { Director } from "./director.js" */
import { forgetDrawings } from "../lib/dom.js";
import { setScreen } from "../parts/frame.old.js";
import { rememberCard } from "./memory.js";
import { store, update } from "./store.js";

/**
 * A screen fills `root`, and gives back the function that keeps it up to date.
 * @typedef {(root: HTMLElement, director: Director, signal: AbortSignal) => () => void} TableScreen
 */

/**
 * @param {Record<"lobby" | "play" | "result", TableScreen>} screens
 * @param {HTMLElement} root @param {Director} director @param {AbortSignal} signal
 * @returns {() => void} To be called after every change.
 */
export function switcher(screens, root, director, signal) {
  let [showing, draw, leaving, afresh] = ["", () => {}, new AbortController(), false];
  signal.addEventListener("abort", () => leaving.abort());
  // Tests send this, and compare: a screen that comes out differently was stale, or had hidden state.
  const drawAfresh = () => {
    afresh = true;
    forgetDrawings();
    update({});
  };
  addEventListener("drawafresh", drawAfresh, { signal });

  return () => {
    const { game, round } = store.shown;
    const name = !game ? "lobby" : game.outcome && !store.secret ? "result" : "play";
    rememberCard();
    if (showing !== `${name} ${round}` || afresh) {
      leaving.abort();
      leaving = new AbortController();
      // A result that someone is reading outlasts another player's "Play again".
      const kept = afresh ? "dialog:not(.card, .story)" : "dialog.lasting";
      for (const child of [...root.children]) if (!child.matches(kept)) child.remove();
      if (!afresh) scrollTo(0, 0);
      setScreen(root, name, store.looks.title, store.looks.display.theme);
      afresh = false;
      draw = screens[name](root, director, leaving.signal);
      showing = `${name} ${round}`;
      dispatchEvent(new Event("dialogchange"));
    }
    draw();
  };
}
