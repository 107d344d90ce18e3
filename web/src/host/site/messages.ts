// What passes between the page and its workers. Each `id` names a request, a socket or a job.

/** The application, with its database's name; or the slow jobs that it hands out. */
export type Role = { role: "app"; name: string; seed: string } | { role: "jobs" };

/** The first message to a worker. */
export type Start = Role & { afresh: boolean; platform: string; maxTouchPoints: number };

export type ToPython =
  | [kind: "request", id: number, token: string, method: string, path: string, body: ArrayBuffer]
  | [kind: "guest-request", id: number, key: string, method: string, path: string, body: string]
  | [kind: "open", id: number]
  | [kind: "guest-open", id: number, key: string, secret: string]
  | [kind: "message", id: number, text: string]
  | [kind: "close", id: number]
  | [kind: "refresh"]
  | [kind: "job", id: number, job: string]
  | [kind: "result", id: number, result: string | null];

export type FromPython =
  | [kind: "response", id: number, value: { status: number; type: string; body: BufferSource }]
  | [kind: "message" | "closed" | "job" | "result", id: number, value: string]
  | [kind: "kept", id: number, value: boolean];

/** A download may succeed next time. A fault is in the browser. */
export type Failure = "download" | "fault";

export type FromWorker =
  FromPython | [kind: "progress", share: number] | [kind: "ready"] | [kind: "failed", why: Failure];

/** The page of every earlier version sends "take over" to the service worker of a newer one. */
export type ToServiceWorker = "take over" | { voice: string };
