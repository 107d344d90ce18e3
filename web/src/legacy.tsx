// For the screens that are still to be converted.

import { useLayoutEffect, useRef } from "preact/hooks";
import { glow } from "./next.js";
import { trouble } from "./parts/trouble.old.js";

export type Visit = { root: HTMLElement; name: string; signal: AbortSignal };
type Module = { show: (visit: Visit) => void | Promise<void> };

function Legacy({ show, name }: Module & { name: string }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [leaving, root] = [new AbortController(), ref.current as HTMLElement];
    Promise.resolve()
      .then(() => show({ root, name, signal: leaving.signal }))
      .catch((error) => leaving.signal.aborted || trouble(root, error));
    return () => {
      leaving.abort();
      glow([]);
      setTimeout(() => dispatchEvent(new Event("dialogchange")));
    };
  }, []);
  return <div ref={ref} />;
}

export const legacy = ({ show }: Module) => ({
  open: (name: string) => <Legacy show={show} name={name} />,
});
