// What the server has said, how much of it is shown so far, and what is open on this screen.

/** @import { Looks } from "../pictures/looks.js" */
/** @import { Desk, Hint, Line, Table } from "../types.js" */

/**
 * Something that a player on this device has earned the right to see, and has not put away yet.
 * @typedef {object} Secret
 * @property {"peek" | "wrong"} kind
 * @property {number} seat
 * @property {string[]} pieces
 * @property {string[]} named What the action named: for an accusation, its three parts.
 * @property {boolean} isNew Whether the last of them had not been lifted before.
 * @property {boolean} tapped Whether the player has just tapped that piece, so need not again.
 * @property {boolean} holds Whether the game has gone on, and showing that must wait.
 */

/**
 * The open card, on which one seat's secrets may be shown.
 * @typedef {object} Sheet
 * @property {"peek" | "wrong" | "notepad" | "accuse" | "hint"} kind
 * @property {number} seat
 * @property {boolean} covered Whether the curtain is still drawn.
 * @property {number} step
 * @property {number} openedAt How many steps the game had then.
 * @property {string[]} picks The parts of an accusation chosen so far, by row.
 * @property {boolean} checked Whether the player has tried to leave with a slip on the notepad.
 * @property {[string, string | null][]} undo Each picture marked by hand, with its mark before.
 */

const fresh = () => ({
  online: false,
  /** Requests on their way to the server. */
  sending: 0,
  /** What the guide says while the director is showing something; null when it is not. */
  beat: /** @type {Line | null} */ (null),
  secret: /** @type {Secret | null} */ (null),
  sheet: /** @type {Sheet | null} */ (null),
  /** On a shared screen this is null except while a curtain is open. */
  desk: /** @type {Desk | null} */ (null),
  /** The pawn chosen to move, where any may. */
  pawn: /** @type {string | null} */ (null),
  hint: /** @type {Hint | null} */ (null),
});

/** @typedef {ReturnType<typeof fresh> & {looks: Looks, latest: Table, shown: Table}} Store */

/** `looks`, `latest` and `shown` are there before anything is drawn. */
export const store = /** @type {Store} */ (fresh());

/** @type {Set<() => void>} */
const watchers = new Set();

export function resetStore() {
  watchers.clear();
  Object.assign(store, fresh(), { looks: undefined, latest: undefined, shown: undefined });
}

/** @param {Partial<Store>} changes */
export function update(changes) {
  Object.assign(store, changes);
  if (store.shown) for (const draw of [...watchers]) if (watchers.has(draw)) draw();
}

/** @param {Partial<Sheet>} changes */
export function updateSheet(changes) {
  if (store.sheet) update({ sheet: { ...store.sheet, ...changes } });
}

/** Calls `draw` after every change, until the returned function is called. @param {() => void} draw */
export function watch(draw) {
  watchers.add(draw);
  return () => void watchers.delete(draw);
}
