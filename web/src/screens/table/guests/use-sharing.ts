// Keeps a table that is shared through a relay reachable, and its faces on the first page.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { api } from "../../../host/api.ts";
import { relayStatus } from "../../../host/relay/status.ts";
import {
  forgetTable,
  isHostOf,
  keysFor,
  noteFriends,
  sharedTables,
  visit,
} from "../../../lib/friends.ts";
import { followHosting, hasAgreed } from "../../../lib/hosting.ts";
import { say } from "../../../lib/text.ts";
import { useWakeLock } from "../../../lib/wake-lock.ts";
import { go } from "../../../navigation.ts";
import { openDialogs } from "../../../parts/dialog.tsx";
import { notice } from "../../../parts/notice.tsx";
import { photoUrl } from "../../../pictures/photos.ts";
import type { Bye } from "../../../table/socket.ts";
import { characterAt, nameOf, type TableView } from "../view.ts";

export function useSharing(view: TableView) {
  const { code, seats, game } = view.shown;
  const isHost = isHostOf(code) && hasAgreed.read();
  useEffect(() => {
    if (!isHost) return;
    // Again whenever it is looked at, as another tab may have taken over.
    const listen = () => {
      if (document.hidden) return;
      api("GET /api/tables/*/guests", code)
        .then((hosting) => followHosting(code, hosting))
        .catch(() => notice(say("relay.none-short"), "icon-wifi"));
    };
    listen();
    document.addEventListener("visibilitychange", listen);
    return () => document.removeEventListener("visibilitychange", listen);
  }, [isHost]);
  // A guest cannot come to a lobby that has gone to sleep.
  useWakeLock(isHost && !game && seats.every(({ mine, bot }) => mine || bot));

  const friends = seats.flatMap(({ mine, bot }, seat) => {
    if (mine || bot) return [];
    const { picture } = characterAt(view, seat);
    // A guest's first page cannot fetch a photo, so it is kept whole.
    const kept = picture.startsWith("photo:") ? (photoUrl(picture) ?? "person") : picture;
    return { name: nameOf(view, seat), picture: kept };
  });
  useLayoutEffect(() => noteFriends(code, friends), [JSON.stringify(friends)]);
}

/** For a banner, once a guest has come. The invitation's panel says it at more length. */
export function hostingTrouble(code: string) {
  const isCutOff = relayStatus.value === "none" && isHostOf(code);
  const matters = isCutOff && sharedTables()[code].friends.length && !openDialogs.value.length;
  return matters ? say("relay.none-short") : null;
}

/** A guest follows her host to another table, and forgets one that will not have her. */
export function useLastWord(code: string, bye: Bye | undefined) {
  useLayoutEffect(() => {
    if (bye?.error !== "no-table") return;
    const keys = keysFor(code);
    if (keys && bye.key === "server.guest-moved") {
      visit(`${bye.gaps.code}`, keys.host);
      go(`/t/${bye.gaps.code}`, { replace: true });
    } else if (bye.key !== "server.guests-full") forgetTable(code);
  }, [bye]);
}
