// The shapes of what the server tells a teacher.

/** @import { Marks } from "../../types.js" */

/** @typedef {{step: import("../../lib/children.old.js").Step, players: number, together: boolean}} Lesson */

/**
 * @typedef {object} PupilsNotepad
 * @property {string[]} characters Whose it is.
 * @property {number} progress From 0 to 1.
 * @property {Marks} marks
 * @property {{picture: string, slip: "wrong" | "missed"}[]} slips
 */

/**
 * @typedef {object} Standing
 * @property {number} number
 * @property {string} code
 * @property {number} round
 * @property {"playing" | "sure" | "done" | "away" | "idle" | "guessing"} status
 * @property {boolean} stuck
 * @property {boolean} solved
 * @property {PupilsNotepad[]} notepads
 */

/** @typedef {{code: string, paused: boolean, tables: Standing[]}} Overview */
/** @typedef {{class: Overview | null, address: string | null}} ClassNews */

export {};
