import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../../lib/latest.ts";
import { afterSpeech } from "../../speech/pacing.ts";

/** Calls `then` once `ms` have passed and the guide has spoken. */
export const useAfterSpeech = (ms: number | null, page: unknown, then: () => void) =>
  useAfter(afterSpeech, ms, page, then);

/** The wait begins again when `page` changes, and there is none while `ms` is null. */
export function useAfter(
  wait: (ms: number) => Promise<void>,
  ms: number | null,
  page: unknown,
  then: () => void,
) {
  const latest = useLatest(then);
  useLayoutEffect(() => {
    if (ms === null) return;
    let waiting = true;
    wait(ms).then(() => waiting && latest.current());
    return () => {
      waiting = false;
    };
  }, [ms, page]);
}
