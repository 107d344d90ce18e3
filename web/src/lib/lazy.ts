// Scripts that are fetched when they are first wanted.

import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";

/**
 * Makes a hook that fetches the script once it is `wanted`, and again after a failure when its
 * `occasion` changes. `module` is undefined until it comes.
 */
export function lazy<Module>(load: () => Promise<Module>) {
  const loaded = signal<Module>();
  return function useLazy(wanted = true, occasion?: unknown) {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => {
      if (!wanted || loaded.peek()) return;
      setFailed(false);
      load().then(
        (module) => (loaded.value = module),
        () => setFailed(true),
      );
    }, [wanted, occasion]);
    return { module: loaded.value, failed };
  };
}
