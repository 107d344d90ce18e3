// What this browser keeps. These keys and shapes are a stored format: later releases must read them.

import { ROOT } from "./root.js";

/** Games under different paths of one host name share `localStorage`, so a key ends with its path. */
const SUFFIX = ROOT.pathname === "/" ? "" : `@${ROOT.pathname}`;

/**
 * A value in `localStorage`, as JSON. If storage is refused, it lasts as long as the page.
 * @template T
 * @param {string} name @param {T} otherwise
 */
export function saved(name, otherwise) {
  const key = name + SUFFIX;
  let held = otherwise;
  let refused = false;
  return {
    key,
    /** @returns {T} */
    read() {
      try {
        return refused ? held : (JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise);
      } catch {
        return held;
      }
    },
    /** @param {T} value */
    write(value) {
      held = value;
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        refused = true;
        dispatchEvent(new CustomEvent("keptchange", { detail: false }));
      }
    },
  };
}

/** Random text. `crypto.randomUUID` is missing over plain HTTP. @param {number} [bytes] */
export function randomId(bytes = 12) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const device = saved("cluejr.device", "");

export function deviceToken() {
  if (!device.read()) device.write(randomId(32));
  return device.read();
}

export const takeDeviceToken = device.write;

export const ownerToken = saved("cluejr.owner", "");

/**
 * @typedef {object} Settings
 * @property {boolean} voice
 * @property {boolean} sound
 * @property {"slow" | "walk" | "fast"} speed
 * @property {boolean} taught
 * @property {boolean} story
 * @property {boolean} finish Whether a player who did not solve a game goes on to find the answer.
 * @property {number} think How many idle milliseconds a question waits before its answer glows.
 * @property {string} child
 * @property {string} language Empty for the browser's own.
 */

/** @type {Settings} */
const DEFAULTS = {
  voice: true,
  sound: true,
  speed: "walk",
  taught: false,
  story: true,
  finish: true,
  think: 8000,
  child: "",
  language: "",
};
const stored = saved("cluejr.settings", /** @type {Partial<Settings>} */ ({}));

/** @returns {Settings} */
export const settings = () => ({ ...DEFAULTS, ...stored.read() });

/** @param {Partial<Settings>} changes */
export const changeSettings = (changes) => stored.write({ ...stored.read(), ...changes });

/** Tokens, and notes about one host or about what was on this screen, which mean nothing in a backup. */
const NOT_BACKED_UP = ["device", "owner", "lan", "used", "games", "test-seed"].map(
  (it) => `cluejr.${it}`,
);

/** @param {string} name */
const isBackedUp = (name) => /^cluejr\.[^@]+$/.test(name) && !NOT_BACKED_UP.includes(name);

/** All that belongs in a backup, by name. @returns {Record<string, unknown>} */
export function allSaved() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.endsWith(SUFFIX));
    const names = keys.map((key) => key.slice(0, key.length - SUFFIX.length)).filter(isBackedUp);
    return Object.fromEntries(names.map((name) => [name, saved(name, null).read()]));
  } catch {
    return {};
  }
}

/** Adds what a backup holds. Where both have something, this browser's stays. @param {Record<string, unknown>} backup */
export function addToSaved(backup) {
  for (const [name, theirs] of Object.entries(backup)) {
    if (!isBackedUp(name) || typeof theirs !== "object") continue;
    const value = saved(name, {});
    value.write({ ...theirs, ...value.read() });
  }
}
