// Questions about the table as it is shown. What takes a rule to answer comes from the server.

/** @import { Scene, Table } from "../types.js" */
import { say } from "../lib/text.ts";
import { memory } from "./memory.js";
import { store } from "./store.js";

/** The game on the screen. Only for screens that are shown when there is one. */
export const game = () => /** @type {Scene} */ (store.shown.game);

/** @param {number} seat */
export const lookOfSeat = (seat) =>
  store.looks.get("characters", store.shown.seats[seat].character);

/** @param {number} seat */
export const nameOf = (seat) => store.shown.seats[seat].name || lookOfSeat(seat).name;

/**
 * A player, for a line. A name that has been typed is shown, and the character's is said.
 * @param {number} seat @returns {import("../language/grammar.ts").Noun}
 */
export function playerOf(seat) {
  const [{ name }, look] = [store.shown.seats[seat], lookOfSeat(seat)];
  return name ? { name, phrase: name, traits: [], aloud: look } : look;
}

/** For a question, where two players of one name must be told apart. @param {number} seat */
export function fullNameOf(seat) {
  const name = nameOf(seat);
  const twins = store.shown.seats.some((_, other) => other !== seat && nameOf(other) === name);
  return twins ? say("page.name-as", { name, character: lookOfSeat(seat).name }) : name;
}

export const mySeats = () => store.shown.seats.flatMap(({ mine }, seat) => (mine ? [seat] : []));

/** Whether secrets on this screen wait behind a curtain. @param {Table} [table] */
export const isShared = (table = store.shown) => table.shared || memory(table).covered;

/** The seat on this device whose move it is, or null. Null too while the screen is catching up. */
export function myMove() {
  const seat = store.shown.game?.to_move ?? null;
  const caughtUp = !store.beat && store.shown.version === store.latest.version;
  return caughtUp && seat !== null && store.shown.seats[seat].played_here ? seat : null;
}

/** Whether a tap that needs the server will work. */
export const canSend = () => store.online && !store.sending;

/** The seat that this screen is for just now. Null for someone who only watches. */
export const seatInView = () => store.secret?.seat ?? store.shown.notepads[game().to_move ?? 0];

/** @param {number} seat */
export const wantsHelp = (seat) => store.shown.seats[seat].help === "full";
