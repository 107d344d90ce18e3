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
    const reload = async () => (await fetch(ROOT, { signal: left.signal })).ok && location.reload();
    setTimeout(() => reload().catch(() => {}), RELOAD_MS);
    return () => left.abort();
  }, []);
  return <Trouble error={new Refusal({})} />;
}
