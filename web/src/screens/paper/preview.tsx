// Leaves of paper on the screen. They are also just what the browser prints.

import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../lib/text.ts";
import { Button } from "../../parts/buttons.tsx";
import { loadArt } from "../../pictures/sheets.ts";
import { fitWords } from "./fit.ts";
import "./paper.css";

/** The width of A4, in CSS pixels. */
const PAGE_PX = (210 / 25.4) * 96;

/** Fetches all that a leaf may need, as paper cannot wait for it. */
export const readyToPrint = () =>
  Promise.all([
    loadArt(["family"]),
    // Words are measured to fit; if our font does not come, they are measured in another.
    document.fonts.load("1em Fredoka").catch(() => {}),
  ]);

export const PrintButton = () => (
  <Button
    data-key="print"
    label={say("page.paper")}
    icon="icon-printer"
    class="go"
    onTap={() => window.print()}
  />
);

/** Fitting alters the leaves' words, so they are made anew whenever `children` is another value. */
export function Preview({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const edition = useMemo(Symbol, [children]);
  useLayoutEffect(() => {
    const preview = element.current;
    if (!preview) return;
    const measure = () => setWidth(preview.firstElementChild?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    observer.observe(preview);
    measure();
    fitWords(preview);
    return () => observer.disconnect();
  }, [edition]);
  return (
    <div ref={element} class="paper-preview" style={{ "--scale": width / PAGE_PX }}>
      <Fragment key={edition}>{children}</Fragment>
    </div>
  );
}
