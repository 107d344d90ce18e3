// A case's link: it keeps the case on this device, and starts a table with its house rules.

import { keepLinkedCase, keepNamedCase } from "../parts/case-link.js";
import { newTable } from "../parts/new-table.js";

/** With no name, the link holds the case itself. @param {import("../router.tsx").Visit} visit */
export async function show({ name, signal }) {
  const ref = await (name ? keepNamedCase(name) : keepLinkedCase(location.hash));
  if (!signal.aborted) await newTable(ref, { replace: true });
}
