// Detective school. Its name in the address is a chapter's number, or nothing for the map. With
// `class` before that it is a whole class's.

import { progressOf, whoPlays } from "../../lib/children.ts";
import { renamePath } from "../../navigation.ts";
import { ChapterStory } from "./chapter.tsx";
import { schoolPath } from "./frame.tsx";
import { SchoolMap } from "./map.tsx";
import { CHAPTERS, loadSchoolArt } from "./place.tsx";
import "./school.css";

export async function open(name: string) {
  const child = name.startsWith("class") ? null : whoPlays();
  const [progress] = await Promise.all([child ? progressOf(child) : undefined, loadSchoolArt()]);
  const chapter = CHAPTERS.find((it) => `${it}` === name.replace("class-", ""));
  if (chapter && (progress?.chapters[chapter - 1].open ?? true))
    return <ChapterStory chapter={chapter} child={child} standings={progress?.chapters} />;
  if (chapter) renamePath(schoolPath(child));
  return <SchoolMap child={child} progress={progress} />;
}
