// The parts of a case, as the page is sent them.

import type { BlankCounts, CaseData as SentCase } from "../host/types.ts";

export type { DisplayData as Display, TableRulesData as HouseRules } from "../host/types.ts";

/** A case that was fetched by itself also says how many blank bases it has. */
export type CaseData = SentCase & { blanks?: BlankCounts };

export type Row = "characters" | "white" | "yellow" | "furniture";
/** `[x, y]`, with y downward. */
export type Point = number[];
/** By `row/id`. */
export type Marks = Record<string, "cross" | "circle">;
