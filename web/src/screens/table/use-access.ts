// What a table tells the page's aids: whose hands are on the screen, what its controls are called,
// and when the screen must stay on.

import { useEffect, useState } from "preact/hooks";
import { usePlayers } from "../../lib/players.ts";
import { utter } from "../../lib/text.ts";
import { useWakeLock } from "../../lib/wake-lock.ts";
import type { Item } from "../../pictures/looks.ts";
import { useScanNames } from "../../scan/names.ts";
import { isShared, mySeats, screenOf, secretOf, turnOf } from "../../table/facts.ts";
import type { TableView } from "./view.ts";

/** A game in which nothing has happened for this long has been left, and the screen may sleep. */
const LEFT_MS = 15 * 60 * 1000;

export function useAccess(view: TableView) {
  const { projector, version } = view.shown;
  usePlayers(childrenToTap(view));
  useScanNames((key) => (mustBeSilent(view) ? null : nameAtTable(view, key)));
  const [leftAt, setLeftAt] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setLeftAt(version), LEFT_MS);
    return () => clearTimeout(timer);
  }, [version]);
  // A screen with no seat is a television or a projector, which nobody touches.
  const isWatched = projector || (!!view.shown.game && !mySeats(view.shown).length);
  useWakeLock(projector || ((screenOf(view) === "play" || isWatched) && leftAt !== version));
}

/** The one whose card or turn it is; between turns, all who sit here; and null for a newcomer. */
function childrenToTap(view: TableView) {
  const [{ seats }, mine] = [view.shown, mySeats(view.shown)];
  if (!mine.length) return null;
  const acting = view.card?.seat ?? secretOf(view)?.seat ?? turnOf(view.shown).seat;
  const here = acting !== null && seats[acting].played_here ? [acting] : mine;
  return here.flatMap((seat) => seats[seat].child ?? []);
}

/** The order of the scan follows what she knows. Only the board of a shared screen is public. */
const mustBeSilent = (view: TableView) =>
  screenOf(view) === "play" &&
  !view.shown.may_speak_secrets &&
  (!isShared(view) || !!view.uncovered);

function nameAtTable({ looks, shown }: TableView, key: string) {
  const [verb, id] = key.split(" ");
  const named = (thing: Item) => utter("scan.thing", { thing });
  if (verb.includes("/")) return named(looks.onNotepad(key));
  if (["peek", "pawn", "first"].includes(verb)) return named(looks.piece(id));
  if (verb === "player") return named(looks.piece(shown.seats[Number(id)].character));
  if (verb !== "move") return undefined;
  const lifted = shown.game?.lifts[key];
  return lifted ? named(looks.piece(lifted)) : utter("scan.here");
}
