// What Python allows in a case. It is fetched before the maker draws anything.

import { api } from "../../host/api.ts";
import type { MakerLimits } from "../../host/types.ts";

export let limits: MakerLimits;

export async function loadLimits() {
  limits = await api("GET /api/maker");
}
