// What the page can send to a table, less the keys that the socket adds.

import type { Ask, ClientMessage, Mark, Ping, React } from "../host/types.ts";

type Bare<C> = C extends { do?: infer Do }
  ? Omit<C, "type" | "id" | "version"> & { do: Do }
  : never;

export type TableCommand = Bare<Exclude<ClientMessage, Ask | Mark | React | Ping>>;
export type TableRequest = Omit<Ask, "id"> | Omit<Mark, "id">;
