// Questions about the table as it is shown.

/** @import { Scene, Seat, Table } from "../types.js" */
import { store } from "./store.js";

/** The game on the screen. Only for screens that are shown when there is one. */
export const game = () => /** @type {Scene} */ (store.shown.game);

/** @param {number} seat */
export const lookOfSeat = (seat) =>
  store.looks.get("characters", store.shown.seats[seat].character);

/** @param {number} seat */
export const nameOf = (seat) => store.shown.seats[seat].name || lookOfSeat(seat).name;

/** @param {Table} [table] */
export const mySeats = (table = store.shown) =>
  table.seats.flatMap(({ mine }, seat) => (mine ? [seat] : []));

/** Whether a person on this device is playing the seat. @param {Seat} seat */
export const playedHere = (seat) => seat.mine && !seat.autopilot;

/** Several people with secrets from each other are looking at this screen. @param {Table} [table] */
export const isShared = (table = store.shown) =>
  mySeats(table).length > 1 && !table.house_rules.together;

/** Other devices may be in the same room, so this asks about the whole table. */
export function maySpeakSecrets() {
  const { seats, house_rules } = store.shown;
  return house_rules.together || seats.filter(({ bot }) => !bot).length === 1;
}

/** The seat on this device whose move it is, or null. Null too while the screen is catching up. */
export function myMove() {
  const seat = store.shown.game?.to_move ?? null;
  const caughtUp = !store.beat && store.shown.version === store.latest.version;
  return caughtUp && seat !== null && playedHere(store.shown.seats[seat]) ? seat : null;
}

/** Whether a tap that needs the server will work. */
export const canSend = () => store.online && !store.sending;

/** Whether the screen is only catching up with computers. */
export function noPersonLeft() {
  const over = store.latest.game?.outcome;
  return store.shown.seats.every(
    ({ bot, autopilot }, seat) => bot || game().out.includes(seat) || (autopilot && over),
  );
}

/** Whose notepad this screen offers: the mover's if they are here, or else whoever here is next. */
export function notepadSeat() {
  const mine = mySeats();
  const from = store.secret?.seat ?? game().to_move ?? 0;
  const stillIn = mine.filter((seat) => seat === from || !game().out.includes(seat));
  return stillIn.find((seat) => seat >= from) ?? stillIn.at(0) ?? mine.at(0) ?? null;
}

/** @param {number} seat */
export const wantsHelp = (seat) => store.shown.seats[seat].help === "full";
