// The maker's work that the backend does not have yet, by its case's ref or a key of its own.

import type { Draft } from "../screens/maker/draft.ts";
import { saved } from "./saved.ts";

export const drafts = saved<Record<string, Draft>>("cluejr.drafts", {});

export const hasDraft = (key: string) => Object.hasOwn(drafts.read(), key);
