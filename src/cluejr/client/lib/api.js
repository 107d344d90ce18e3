// Requests to our own server.

import { deviceToken, ownerToken } from "./saved.js";
import { say } from "./text.js";

/** The server said no, or could not be reached. The message is fit to show. */
export class Refusal extends Error {
  /** @param {{error?: string, message?: string, problems?: {key: string, cause: string, fix: string}[]}} body */
  constructor({ error = "offline", message = say("page.offline"), problems = [] }) {
    super(message);
    this.code = error;
    this.problems = problems;
  }
}

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  const headers = new Headers({ Authorization: `Bearer ${deviceToken()}` });
  if (ownerToken.read()) headers.set("X-Owner-Token", ownerToken.read());
  if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(`/api${path}`, { method, headers, body: content }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok) throw new Refusal(answer ?? {});
  return answer;
}
