// The maker's work that the backend does not have yet, by its case's ref or a key of its own.

/** @import { Draft } from "../screens/maker/draft.js" */
import { saved } from "./saved.ts";

export const drafts = saved("cluejr.drafts", /** @type {Record<string, Draft>} */ ({}));

/** @param {string} key */
export const hasDraft = (key) => Object.hasOwn(drafts.read(), key);
