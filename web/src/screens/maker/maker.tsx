// The case maker. This browser's own case opens to be changed, and any other as a copy.

import "./maker.css";
import "./things.css";
import "./pictures.css";
import "./own-picture.css";
import "./preview.css";
import { api } from "../../host/api.ts";
import { drafts, hasDraft } from "../../lib/drafts.ts";
import { named } from "../../pictures/looks.ts";
import { withPhotos } from "../../pictures/photos.ts";
import { loadArt, loadEndingArt } from "../../pictures/sheets.ts";
import { copyOf, draftOf } from "./draft.ts";
import { Editor } from "./editor.tsx";
import { loadLimits } from "./limits.ts";
import { isRef } from "./saver.ts";
import { Start } from "./start.tsx";

export async function open(name: string) {
  await Promise.all([loadLimits(), loadArt(["maker"]), loadEndingArt()]);
  if (hasDraft(name)) return <Editor first={drafts.read()[name]} draftKey={name} />;
  if (!isRef(name)) return <Start cases={(await api("GET /api/home")).cases} />;
  const found = await api("GET /api/cases/*", name);
  // A draft holds its photos, so that Undo can bring back one that the backend has deleted.
  const display = await withPhotos(found.display);
  const draft = draftOf(named({ ...found, display }), found.house_rules);
  return <Editor first={found.mine ? draft : copyOf(draft)} draftKey={found.mine ? name : ""} />;
}
