// Handing a file to the player.

/** Time enough for a browser to take a file that it has been handed. */
const HANDOVER_MS = 60_000;

/** Saves what a route has answered. */
export async function download(answer: Response | Promise<Response>, name: string) {
  const href = URL.createObjectURL(await (await answer).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), HANDOVER_MS);
}
