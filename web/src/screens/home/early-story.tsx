// On a first visit to the site, a case's story is told while Python is still loading.

import { useEffect, useState } from "preact/hooks";
import { backend } from "../../host/backend.ts";
import type { CaseStory, PlayRequest } from "../../host/types.ts";
import { settings } from "../../lib/saved.ts";
import { addHistoryEntry } from "../../navigation.ts";
import { Screen } from "../../parts/frame.tsx";
import { playCase } from "../../parts/play-case.ts";
import { Looks, named } from "../../pictures/looks.ts";
import { loadArt } from "../../pictures/sheets.ts";
import { Story } from "../play/story.tsx";

type Way = PlayRequest["way"];

/** `tell` says whether it has begun a story, and `story` is that story's screen while it lasts. */
export function useEarlyStory(stories: Record<string, CaseStory>) {
  const [isLoading, setLoading] = useState(Object.keys(stories).length > 0);
  const [told, setTold] = useState<{ ref: string; way: Way } | null>(null);
  useEffect(() => {
    if (!isLoading) return;
    // The words are told even if the pictures fail, and a failed start is shown by the host.
    loadArt(["story"]).catch(() => {});
    backend.loaded().then(
      () => setLoading(false),
      () => {},
    );
  }, []);

  const tell = (ref: string, way: Way) => {
    if (!isLoading || !settings().story || way === "together") return false;
    addHistoryEntry();
    setTold({ ref, way });
    return true;
  };
  const play = async ({ ref, way }: { ref: string; way: Way }) => {
    await playCase(ref, { way, again: true });
    setTold(null);
  };
  return { tell, story: told && <EarlyStory data={stories[told.ref]} onEnd={() => play(told)} /> };
}

function EarlyStory({ data, onEnd }: { data: CaseStory; onEnd: () => void }) {
  const [looks] = useState(() => new Looks(named(data)));
  const [isOver, setOver] = useState(false);
  const end = () => {
    setOver(true);
    onEnd();
  };
  return (
    <Screen name={isOver ? "waiting" : "story"} title={looks.title} theme={looks.display.theme}>
      {!isOver && <Story looks={looks} pictures={data.story} onEnd={end} />}
    </Screen>
  );
}
