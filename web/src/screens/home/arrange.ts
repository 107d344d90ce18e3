// What the first page shows one child: the covers in order, their bookmarks, and what glows.

import type { HomePage, OfferedCase, TableCard } from "../../host/types.ts";

const RECENT_SECONDS = 3600;
/** One row. More would push the other covers off an upright screen. */
const MOST_LARGE = 2;

export interface Arrangement {
  covers: { card: OfferedCase; bookmark?: TableCard; isLarge: boolean }[];
  /** Unfinished games of cases that this device does not have, such as a friend's own. */
  otherGames: TableCard[];
  glowing: string[];
}

interface Who {
  child?: string;
  isNew: boolean;
}

/** @param now In seconds. */
export function arrange(
  page: HomePage,
  { child, isNew }: Who,
  now = Date.now() / 1000,
): Arrangement {
  const { cases, tables } = page;
  const suggested = isNew ? [page.first_case] : page.next_cases;
  const isSuggested = ({ ref }: OfferedCase) => suggested.includes(ref);
  // A game that no child of this device sits in is everyone's.
  const isHers = ({ children }: TableCard) => !children.length || children.includes(child ?? "");
  // The family's own come first, and of those the latest.
  const own = cases.filter(({ mine }) => mine).reverse();
  const rest = cases.filter((it) => !it.mine && !isSuggested(it));
  const ledTo = [...own, ...cases.filter(isSuggested)];
  const covers = [...ledTo, ...rest].map((card) => {
    const games = tables.filter(({ code }) => card.unfinished.includes(code));
    const isLarge = ledTo.length <= MOST_LARGE && ledTo.includes(card);
    return { card, bookmark: games.find(isHers) ?? games[0], isLarge };
  });
  const onCovers = new Set(cases.flatMap(({ unfinished }) => unfinished));
  const justLeft = tables.find(
    (it) => isHers(it) && it.stage === "game" && it.updated > now - RECENT_SECONDS,
  );
  // Where the bookmark glows its cover does not, or she would start again by chance.
  const toStart = ledTo.filter(
    ({ display, unfinished }) => !display.bedtime && !unfinished.includes(justLeft?.code ?? ""),
  );
  return {
    covers,
    otherGames: tables.filter(({ code }) => !onCovers.has(code)),
    glowing: [
      ...(justLeft ? [`table ${justLeft.code}`] : []),
      ...toStart.map(({ ref }) => `case ${ref}`),
    ],
  };
}
