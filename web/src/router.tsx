// Addresses to screens. A screen's module is fetched when it is first shown.

import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Refusal } from "./host/api.ts";
import { currentPath, followAddress, takeFromFragment } from "./navigation.ts";
import { closeOverlays } from "./parts/dialog.tsx";
import { MissingScript } from "./parts/missing-script.tsx";
import { becomeOwner } from "./parts/owner.ts";
import { Trouble } from "./parts/trouble.tsx";
import * as home from "./screens/home/home.tsx";

interface ScreenModule {
  /** Loads what the screen needs. `name` follows its part of the address: a table's code, say. */
  open(name: string): ComponentChildren | Promise<ComponentChildren>;
}

const SCREENS: Record<string, () => Promise<ScreenModule>> = {
  "": async () => home,
  t: () => import("./screens/table/table.tsx"),
  c: () => import("./screens/case-link/case-link.tsx"),
  invited: () => import("./screens/invited/invited.tsx"),
  school: () => import("./screens/school/school.tsx"),
  puzzles: () => import("./screens/school/print.tsx"),
  casebook: () => import("./screens/casebook/casebook.tsx"),
  "grown-ups": () => import("./screens/grown-ups/grown-ups.tsx"),
  join: () => import("./screens/join/join.tsx"),
  class: () => import("./screens/classroom/classroom.tsx"),
  tables: () => import("./screens/tables/tables.tsx"),
  how: () => import("./screens/how/how.tsx"),
  make: () => import("./screens/maker/maker.tsx"),
  paper: () => import("./screens/paper/paper.tsx"),
  send: () => import("./screens/post/send.tsx"),
  answer: () => import("./screens/hunt/answer.tsx"),
  hunt: () => import("./screens/hunt/hunt.tsx"),
  notepad: () => import("./screens/boxed/boxed.tsx"),
  replay: () => import("./screens/replay/replay.tsx"),
  gallery: () => import("./screens/gallery/gallery.tsx"),
};
/** Some mail programs escape the `=`. */
const CASE_LINK = /^#(case|post)(=|%3D)/i;

/** Each visit has a number, so that it starts with no state from the one before. */
const shown = signal<{ visit: number; screen?: ComponentChildren }>({ visit: 0 });

export const startRouter = () => followAddress(arrive);

export function Router() {
  const { visit, screen } = shown.value;
  return <Guarded key={visit}>{screen}</Guarded>;
}

function Guarded({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((fault) => console.error(fault));
  return error ? <Trouble error={error} /> : <Fragment>{children}</Fragment>;
}

async function arrive() {
  const visit = shown.value.visit + 1;
  const isLatest = () => shown.value.visit === visit;
  shown.value = { visit };
  closeOverlays();
  scrollTo(0, 0);
  let screen: ComponentChildren;
  try {
    const owner = takeFromFragment("owner");
    if (owner) await becomeOwner(owner);
    const [, part = "", name = ""] = currentPath().split("/");
    const key = CASE_LINK.test(location.hash) ? "c" : Object.hasOwn(SCREENS, part) ? part : "";
    const { open } = await SCREENS[key]().catch(() => ({ open: () => <MissingScript /> }));
    if (isLatest()) screen = await open(decodeURIComponent(name));
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    screen = <Trouble error={error} />;
  }
  if (isLatest()) shown.value = { visit, screen };
}
