// The parts of a case, as the page is sent them.

import type { CaseHouseRulesData } from "../host/types.ts";

export type { CaseData, DisplayData as Display } from "../host/types.ts";

export type Row = "characters" | "white" | "yellow" | "furniture";
/** `[x, y]`, with y downward. */
export type Point = number[];
/** By `row/id`. */
export type Marks = Record<string, "cross" | "circle">;
export type HouseRules = Omit<CaseHouseRulesData, "endless"> & { endless?: boolean };
