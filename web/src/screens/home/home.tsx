// What the game opens on: the first page, or a class's way back to its table.

import { useEffect } from "preact/hooks";
import { api } from "../../host/api.ts";
import { backend } from "../../host/backend.ts";
import type { HomePage } from "../../host/types.ts";
import { playCase } from "../../parts/play-case.ts";
import { useEarlyStory } from "./early-story.tsx";
import { FirstPage } from "./first-page.tsx";
import type { Way } from "./how-shall-we-play.tsx";
import { BackToClass } from "./in-class.tsx";
import "./home.css";

export async function open() {
  const page = await api("GET /api/home");
  return page.in_class ? <BackToClass place={page.in_class} /> : <Home page={page} />;
}

function Home({ page }: { page: HomePage }) {
  useEffect(() => backend.onFirstPage(), []);
  const { story, tell } = useEarlyStory(page.stories);
  const start = (ref: string, way: Way) => tell(ref, way) || playCase(ref, { way });
  return story ?? <FirstPage page={page} onStart={start} />;
}
