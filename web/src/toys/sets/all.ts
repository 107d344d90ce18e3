import type { Toys } from "../act.ts";
import { CHARACTERS } from "./characters.ts";
import { FURNITURE } from "./furniture.ts";
import { ORNAMENTS } from "./ornaments.ts";
import { SHIP } from "./ship.ts";
import { VOLCANO } from "./volcano.ts";

/** No act may show a label, a clock's sign or a mood, which a child would take for a clue. */
export const TOYS: Toys = { ...CHARACTERS, ...FURNITURE, ...ORNAMENTS, ...VOLCANO, ...SHIP };
