// What a guest and a host say on a channel. Each `id` names one of the guest's sockets or requests.

export type ToHost =
  | [kind: "open", id: number, secret: string]
  | [kind: "message", id: number, text: string]
  | [kind: "close", id: number]
  | [kind: "request", id: number, method: string, path: string, body: string];

export type ToGuest =
  | [kind: "message", id: number, text: string]
  | [kind: "closed", id: number]
  | [kind: "response", id: number, status: number, type: string, text: string];

const VALUES = { open: 1, message: 1, close: 0, request: 3 };

/** Null for anything else, as a guest may send what she likes. */
export function readToHost(text: string): ToHost | null {
  try {
    const message: ToHost = JSON.parse(text);
    const [kind, id, ...values] = message;
    const areText = values.every((value) => typeof value === "string");
    return Number.isInteger(id) && values.length === VALUES[kind] && areText ? message : null;
  } catch {
    return null;
  }
}
