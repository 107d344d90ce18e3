// Keeps the screen on while it is watched and not touched.

import { useEffect } from "preact/hooks";

/** Browsers have wake locks only over HTTPS, and on the computer that runs the game. */
declare const navigator: Partial<Pick<Navigator, "wakeLock">>;

/** A browser drops the lock whenever the page is hidden, and refuses it on a low battery. */
export function useWakeLock(wanted = true) {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = () => lock?.then((it) => it?.release());
    const request = () => {
      release();
      lock = document.hidden ? undefined : navigator.wakeLock?.request("screen").catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, [wanted]);
}
