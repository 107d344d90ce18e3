// Asks Python what a child's casebook holds, and keeps in her log what it found at this device's tables.

import { useEffect, useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import type { Casebook } from "../../host/types.ts";
import { children, keepInLog, logOf } from "../../lib/children.ts";
import { report } from "../../parts/notice.tsx";

export async function fetchBook(child: string) {
  const log = logOf(child);
  const games = log.flatMap(({ id, at, played, earlier }) =>
    played?.solved ? { game: id, at, solved: played.solved } : (earlier ?? []),
  );
  const copies = log.flatMap(({ copy }) => (copy ? [[copy.fingerprint, copy.case]] : []));
  const book = await api("POST /api/casebook", {
    child,
    games,
    copies: Object.fromEntries(copies),
  });
  keepInLog(child, book.new_entries);
  return book;
}

/** Many old games are read a few at a time, and the book fills while it is open. */
export function useBook(child: string, opened: Casebook) {
  const [book, setBook] = useState(opened);
  useEffect(() => {
    if (book.has_unread && Object.hasOwn(children(), child)) fetchBook(child).then(setBook, report);
  }, [book]);
  return book;
}
