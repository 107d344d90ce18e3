// The code by which this device came to the table on show.

import { currentPath } from "../navigation.ts";

/** Requests use this one. A table's own `code` may be an old one, which does not serve a watcher. */
export const codeInAddress = () => currentPath().split(/[/#]/)[2];
