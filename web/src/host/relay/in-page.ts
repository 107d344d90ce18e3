// Joins the two ends to this page: its clock, its sleeping and its other tabs. Loading this file is
// the first use of any relay code, so it is imported only with consent or an invitation.

import { getPublicKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import type { Keys } from "../../lib/friends.ts";
import { ROOT } from "../../lib/root.ts";
import { forGuests } from "../site/site.ts";
import { Guest } from "./guest.ts";
import { Host } from "./host.ts";
import { hostStatus, RELAYS, relayStatus } from "./status.ts";

/** A socket that is retried comes back within this time. */
const LINGER_MS = 5000;
/** A `Date` header has only whole seconds, and takes time to come. */
const CLOCK_TOLERANCE_MS = 10_000;

let clockError = 0;
let host: Host | undefined;
let visit: { guest: Guest; hostKey: string } | undefined;

const options = { urls: RELAYS, now: () => Date.now() + clockError };
const otherTabs = new BroadcastChannel(`cluejr host ${ROOT.pathname}`);

export const publicKeyOf = (privateKey: string) => getPublicKey(hexToBytes(privateKey));

/** Answers guests for as long as this page is open, or until another tab does. */
export function startHosting(privateKey: string) {
  otherTabs.postMessage(null);
  if (host) return;
  relayStatus.value = "connecting";
  const onStatus = (status: typeof relayStatus.value) => (relayStatus.value = status);
  host = new Host(privateKey, forGuests, { ...options, onStatus });
}

export function stopHosting() {
  host?.close();
  host = undefined;
  relayStatus.value = null;
}

/** The way to that host. It closes by itself once nothing uses it. */
export function guestOf({ own, host: hostKey }: Keys) {
  if (visit?.hostKey === hostKey) return visit.guest;
  leave();
  const onStatus = (status: typeof hostStatus.value) => (hostStatus.value = status);
  visit = { hostKey, guest: new Guest(own, hostKey, { ...options, onStatus }) };
  return visit.guest;
}

function leave() {
  visit?.guest.close();
  visit = undefined;
  hostStatus.value = "calling";
}

/** Relays refuse an event whose time is wrong, and the site's own host knows the time. */
async function checkClock() {
  const response = await fetch(ROOT, { method: "HEAD", cache: "no-store" }).catch(() => null);
  const error = Date.parse(response?.headers.get("Date") ?? "") - Date.now();
  if (!Number.isNaN(error)) clockError = Math.abs(error) > CLOCK_TOLERANCE_MS ? error : 0;
}

function wake() {
  if (document.hidden || !(host || visit)) return;
  checkClock();
  host?.wake();
  visit?.guest.wake();
}

let wasIdle = false;
setInterval(() => {
  const isIdle = !!visit?.guest.isIdle;
  if (isIdle && wasIdle) leave();
  wasIdle = isIdle;
}, LINGER_MS);

otherTabs.onmessage = stopHosting;
for (const change of ["online", "offline"]) addEventListener(change, wake);
document.addEventListener("visibilitychange", wake);
addEventListener("pagehide", () => {
  host?.hangUp();
  visit?.guest.hangUp();
});
checkClock();
