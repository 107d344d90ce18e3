// What this browser keeps. These keys and shapes are a stored format: later releases must read them.

import { signal } from "@preact/signals";
import { ROOT } from "./root.ts";

/** Games under different paths of one host name share `localStorage`, so a key ends with its path. */
const SUFFIX = ROOT.pathname === "/" ? "" : `@${ROOT.pathname}`;

/** Counts the changes to storage, here or in another tab, so that what has read it is drawn again. */
const changes = signal(0);
const changed = () => {
  changes.value = changes.peek() + 1;
};
addEventListener("storage", changed);

/** A value in the browser's storage, as JSON. If that is refused, it lasts as long as the page. */
export function saved<T>(
  name: string,
  otherwise: T,
  storage: "localStorage" | "sessionStorage" = "localStorage",
) {
  const key = name + SUFFIX;
  let held = otherwise;
  let refused = false;
  return {
    key,
    read(): T {
      changes.value;
      try {
        return refused
          ? held
          : (JSON.parse(globalThis[storage].getItem(key) ?? "null") ?? otherwise);
      } catch {
        return held;
      }
    },
    write(value: T) {
      held = value;
      try {
        globalThis[storage].setItem(key, JSON.stringify(value));
      } catch {
        refused = true;
        dispatchEvent(new CustomEvent("keptchange", { detail: false }));
      }
      changed();
    },
  };
}

/** Random text. `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(bytes: number = 12) {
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

export interface Settings {
  voice: boolean;
  sound: boolean;
  speed: "slow" | "walk" | "fast";
  taught: boolean;
  story: boolean;
  /** Whether a player who did not solve a game goes on to find the answer. */
  finish: boolean;
  /** The usual time to think before each stage of help, in milliseconds. */
  think: number;
  /** Whether a turn in which nothing is left to decide ends by itself. */
  moveOn: boolean;
  child: string;
  /** Empty for the browser's own. */
  language: string;
}

const DEFAULTS: Settings = {
  voice: true,
  sound: true,
  speed: "walk",
  taught: false,
  story: true,
  finish: true,
  think: 8000,
  moveOn: true,
  child: "",
  language: "",
};
const stored = saved<Partial<Settings>>("cluejr.settings", {});

export const settings = (): Settings => ({ ...DEFAULTS, ...stored.read() });

export const changeSettings = (changes: Partial<Settings>) =>
  stored.write({ ...stored.read(), ...changes });

/** All that is stored for this game, by name. */
export function allSaved(): Record<string, unknown> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.endsWith(SUFFIX));
    const names = keys.map((key) => key.slice(0, key.length - SUFFIX.length));
    const ours = names.filter((name) => /^cluejr\.[^@]+$/.test(name));
    return Object.fromEntries(ours.map((name) => [name, saved(name, null).read()]));
  } catch {
    return {};
  }
}

/** Stores all of these JSON texts by name or, if there is no room, none. Says which. */
export function writeSaved(texts: Record<string, string>) {
  const before: [string, string | null][] = [];
  try {
    for (const [name, text] of Object.entries(texts)) {
      const key = name + SUFFIX;
      const was = localStorage.getItem(key);
      localStorage.setItem(key, text);
      before.unshift([key, was]);
    }
    return true;
  } catch {
    for (const [key, was] of before) {
      if (was === null) localStorage.removeItem(key);
      else localStorage.setItem(key, was);
    }
    return false;
  } finally {
    changed();
  }
}
