// The teacher's screen: she sets a lesson up, and then watches over it.

/** @import { ClassNews } from "./types.js" */
import { api } from "../../lib/api.js";
import { loadStyles } from "../../lib/styles.js";
import { loadArt } from "../../pictures/art.js";
import { showOverview } from "./overview.js";
import { showSetup } from "./setup.js";

/** With a case's name, it is that case's printable lesson. @param {import("../../router.tsx").Visit} visit */
export async function show(visit) {
  if (visit.name) return (await import("./handout.js")).showHandout(visit);
  /** @type {[ClassNews, unknown, void]} */
  const [news] = await Promise.all([
    api("GET", "/class"),
    loadStyles(visit.root, "classroom"),
    loadArt(["classroom"]),
  ]);
  if (!visit.signal.aborted) await (news.class ? showOverview(visit, news) : showSetup(visit));
}
