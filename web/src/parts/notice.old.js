// For the screens that are still to be converted.

import { topDialog } from "../lib/controls.ts";
import { openDialogs } from "./dialog.tsx";
import { lasting } from "./notice.tsx";

export { notice, report } from "./notice.tsx";

/** @param {string | null} text @param {string} icon */
export function banner(text, icon) {
  lasting.value = text === null ? null : { text, icon };
}

addEventListener("dialogchange", () => {
  const top = topDialog();
  openDialogs.value = top ? [top] : [];
});
