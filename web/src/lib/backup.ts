// Saving and restoring a backup. Python decides what goes in the file, and what is stored from it.

import { api, request } from "../host/api.ts";
import { download } from "./files.ts";
import { allSaved, settings, takeDeviceToken, writeSaved } from "./saved.ts";

/** Gives the file's name. */
export async function saveBackup() {
  const day = new Date().toLocaleDateString("sv"); // the Swedish write 2026-12-25
  const name = `cluejr-backup-${day}.json`;
  await download(request("POST /api/backup/file", { browser: allSaved() }), name);
  return name;
}

/** `kept` is false if this browser had no room for its own part of what came back. */
export async function restoreBackup(file: File) {
  // A line before the file, so that the page never has to read a file that may be very large.
  const line = `\x1e${JSON.stringify({ browser: allSaved() })}\n`;
  const report = await api("POST /api/backup", new Blob([line, file]));
  if (report.token) takeDeviceToken(report.token);
  const before = switches();
  const kept = writeSaved(report.browser);
  return { ...report, kept, settings: switches() !== before };
}

/** The settings in force, as text. One that comes back with its default value changes nothing. */
function switches() {
  const { child, taught, ...chosen } = settings();
  return JSON.stringify(chosen);
}

export type Restored = Awaited<ReturnType<typeof restoreBackup>>;
