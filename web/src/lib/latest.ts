import { useRef } from "preact/hooks";

/** `value` as of the latest drawing, for an effect that must not restart when it changes. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
