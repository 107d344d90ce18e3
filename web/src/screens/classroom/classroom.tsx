// The teacher's screen: she sets a lesson up, and then watches over it.

import { api } from "../../host/api.ts";
import { loadArt } from "../../pictures/sheets.ts";
import { Overview } from "./overview.tsx";
import { Setup } from "./setup.tsx";
import "./classroom.css";

/** With a case's name, it is that case's printable lesson. */
export async function open(name: string) {
  if (name) return (await import("./handout.tsx")).open(name);
  const [state] = await Promise.all([api("GET /api/class"), loadArt(["classroom"])]);
  if (!state.class) return <Setup cases={(await api("GET /api/home")).cases} />;
  return <Overview first={state.class} details={await api("GET /api/class/lesson")} />;
}
