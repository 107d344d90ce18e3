// Asking again and again, for as long as a component is drawn.

import { useEffect } from "preact/hooks";
import { useLatest } from "./latest.ts";

/** Calls `ask` at once, and then `ms` after each call has ended. A hidden page does not ask. */
export function usePoll(ask: () => Promise<unknown>, ms: number) {
  const latest = useLatest(ask);
  useEffect(() => {
    const drawn = new AbortController();
    let timer = 0;
    const poll = async () => {
      clearTimeout(timer);
      if (document.hidden || drawn.signal.aborted) return;
      await latest.current().catch(reportError);
      clearTimeout(timer);
      timer = setTimeout(poll, ms);
    };
    document.addEventListener("visibilitychange", poll, { signal: drawn.signal });
    poll();
    return () => drawn.abort();
  }, [ms]);
}
