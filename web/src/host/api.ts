// Requests to the application, whichever host it is on.

import { canSay, say } from "../lib/text.ts";
import { backend } from "./backend.ts";
import type { Routes } from "./types.ts";

interface Said {
  key?: string;
  gaps?: Record<string, string | number>;
  message?: string;
}
export type Problem = { key: string; cause: string; fix: string };

/** The backend's English sentence, in this device's language. */
export const worded = ({ key = "", gaps, message = say("page.offline") }: Said) =>
  canSay(key) ? say(key, gaps) : message;

/** The backend said no, or could not be reached. The message is fit to show. */
export class Refusal extends Error {
  readonly code: string;
  readonly problems: Problem[];

  constructor({
    error = "offline",
    problems = [],
    ...said
  }: Said & { error?: string; problems?: Problem[] }) {
    super(worded(said));
    this.code = error;
    this.problems = problems;
  }
}

export type Route = keyof Routes;
export type Reply<R extends Route> = Routes[R]["reply"];
type Stars<Path> = Path extends `${string}*${infer Rest}` ? [string | number, ...Stars<Rest>] : [];
/** A value for each `*` of the route, and then its body if it has one. */
type Values<R extends Route> = [...Stars<R>, ...Routes[R]["body"]];

/** For a route whose answer is a file. */
export async function request<R extends Route>(route: R, ...values: Values<R>) {
  const left: unknown[] = [...values];
  const [method, pattern] = route.split(" ");
  const path = pattern.replaceAll("*", () => encodeURIComponent(`${left.shift()}`));
  const content = left[0] instanceof Blob ? left[0] : JSON.stringify(left[0]);
  const response = await backend.request(method, path, content).catch(() => null);
  if (!response?.ok) throw new Refusal((await response?.json().catch(() => null)) ?? {});
  return response;
}

export async function api<R extends Route>(route: R, ...values: Values<R>): Promise<Reply<R>> {
  return (await request(route, ...values)).json().catch(() => {
    throw new Refusal({});
  });
}
