// Whose hands are on this screen, which decides what counts as a tap.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Child, children, chosenChild } from "./children.ts";

const named = signal<readonly string[] | null>(null);

/** Names the children who may tap just now. With null, it is the one whose face was last tapped. */
export function usePlayers(ids: readonly string[] | null) {
  useLayoutEffect(() => {
    named.value = ids;
    return () => {
      named.value = null;
    };
  }, [ids?.join()]);
}

/** It reads signals. */
export const players = (): Child[] =>
  (named.value ?? [chosenChild() ?? ""]).flatMap((id) => children()[id] ?? []);
