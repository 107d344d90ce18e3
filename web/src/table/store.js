// What the server has said, how much of it is shown so far, and what is open on this screen.
// Every table screen is drawn from this alone: nothing that matters lives only in a node.

/** @import { Looks } from "../pictures/looks.ts" */
/** @import { Desk, Hint, Line, StandingLook, StoryPicture, Table } from "../types.js" */
import { forgetDrawings } from "../lib/dom.js";

/**
 * Something that a player on this device has earned the right to see, and has not put away yet.
 * @typedef {object} Secret
 * @property {"clue" | "wrong"} kind The card that shows it.
 * @property {number} seat
 * @property {StandingLook[]} looks
 * @property {boolean} holds Whether the game has gone on, and showing that must wait.
 */

/**
 * The open card, on which one seat's secrets may be shown.
 * @typedef {object} Card
 * @property {"clue" | "wrong" | "notepad" | "accuse" | "hint"} kind
 * @property {number} seat
 * @property {boolean} covered Whether the curtain is still drawn.
 * @property {number} page
 * @property {number} openedAt How many steps the game had then.
 * @property {boolean} checked Whether the player has tried to go on with a slip on the notepad.
 * @property {Card | null} under The card from which it was opened, and to which it goes back.
 */

const fresh = () => ({
  online: false,
  /** Whether the teacher has paused the class. It takes effect at once, ahead of `shown`. */
  paused: false,
  /** Requests on their way to the server. */
  sending: 0,
  /** What the guide says while the director is showing something; null when it is not. */
  beat: /** @type {Line | null} */ (null),
  secret: /** @type {Secret | null} */ (null),
  card: /** @type {Card | null} */ (null),
  /** On a shared screen this is null except while a curtain is open. */
  desk: /** @type {Desk | null} */ (null),
  /** The pawn chosen to move, where any may. */
  pawn: /** @type {string | null} */ (null),
  hint: /** @type {Hint | null} */ (null),
  /** The piece that someone elsewhere is looking under just now. */
  lifting: /** @type {string | null} */ (null),
  /** The last wrong try at a question, and the reason. */
  miss: /** @type {{id: string, key: string, line: Line} | null} */ (null),
  /** Which of the story's pictures is on show. The game waits for it. */
  story: /** @type {number | null} */ (null),
  /** How many parts of the answer the result has uncovered; one more for each thing after that. */
  unveiled: 0,
});

/** @typedef {ReturnType<typeof fresh> & {looks: Looks, storyPictures: StoryPicture[], latest: Table, shown: Table}} Store */

/** `looks`, `storyPictures`, `latest` and `shown` are there before anything is drawn. */
export const store = /** @type {Store} */ (fresh());

/** @type {Set<() => void>} */
const watchers = new Set();
let [drawing, outdated] = [false, false];

export function resetStore() {
  watchers.clear();
  Object.assign(store, fresh(), { looks: undefined, latest: undefined, shown: undefined });
}

/**
 * Drawing can itself cause a change, as when it takes away a field that is being typed in. That
 * change is drawn afterwards, never in the middle.
 * @param {Partial<Store>} changes
 */
export function update(changes) {
  Object.assign(store, changes);
  outdated = true;
  if (drawing) return;
  drawing = true;
  let failed = false;
  while (outdated && store.shown) {
    outdated = false;
    for (const draw of [...watchers]) {
      try {
        if (watchers.has(draw)) draw();
      } catch (error) {
        // A fault in one drawing must stop neither the others nor the game. It gets one more try.
        reportError(error);
        forgetDrawings();
        [outdated, failed] = [outdated || !failed, true];
      }
    }
  }
  drawing = false;
}

/** @param {Partial<Card>} changes */
export function updateCard(changes) {
  if (store.card) update({ card: { ...store.card, ...changes } });
}

/** Calls `draw` after every change, until the returned function is called. @param {() => void} draw */
export function watch(draw) {
  watchers.add(draw);
  return () => void watchers.delete(draw);
}
