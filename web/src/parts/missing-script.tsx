// What stands in for a screen whose script has not arrived.

import { useEffect } from "preact/hooks";
import { Refusal } from "../host/api.ts";
import { ROOT } from "../lib/root.ts";
import { Trouble } from "./trouble.tsx";

const RELOAD_MS = 2000;

/** A browser does not ask twice for a script that failed, and an upgrade may have replaced it. */
export function MissingScript() {
  useEffect(() => {
    const left = new AbortController();
    const reload = async () => {
      if (!(await fetch(ROOT, { signal: left.signal })).ok) return;
      // Or a later answer would start the reload again, which on a slow line may never end.
      left.abort();
      location.reload();
    };
    const timer = setInterval(() => reload().catch(() => {}), RELOAD_MS);
    left.signal.onabort = () => clearInterval(timer);
    return () => left.abort();
  }, []);
  return <Trouble error={new Refusal({})} />;
}
