// What every screen of a chapter has: the way to the map, whose turn it is, and what has been found.

import type { ComponentChildren } from "preact";
import { children } from "../../lib/children.ts";
import { classes } from "../../lib/classes.ts";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { childName } from "../../parts/children.tsx";
import { Screen } from "../../parts/frame.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { type Chapter, chapterTitle } from "./place.tsx";

export const PARTS = [1, 2, 3, 4, 5] as const;

export interface Visit {
  chapter: Chapter;
  /** Null for a whole class: it is in nobody's record, and help comes only when it is asked for. */
  child: string | null;
  /** A picture of each answer so far. */
  found: string[];
}

export const schoolPath = (child: string | null, chapter?: number) =>
  ["/school", [!child && "class", chapter].filter(Boolean).join("-")].filter(Boolean).join("/");

export function WhoseTurn({ child }: { child: string | null }) {
  const profile = child && children()[child];
  return (
    <span
      class="whose-turn"
      role="img"
      aria-label={profile ? childName(profile) : say("class.title")}
    >
      <Picture name={profile ? profile.face : "team"} />
    </span>
  );
}

interface Props extends Visit {
  name: "chapter" | "puzzle";
  children: ComponentChildren;
}

export const ChapterScreen = ({ name, chapter, child, found, children: content }: Props) => (
  <Screen
    name={name}
    title={chapterTitle(chapter)}
    class={classes("in-school", !child && "projector")}
  >
    <header class="school-bar">
      <h1 class="unseen">{chapterTitle(chapter)}</h1>
      <Button
        data-key="map"
        label={say("school.map")}
        icon="icon-back"
        class="round"
        onTap={() => go(schoolPath(child))}
      />
      <span
        class="found-so-far"
        role="img"
        aria-label={say("school.progress", { solved: found.length, parts: PARTS.length })}
      >
        {PARTS.map((part) => (
          <span>{found[part - 1] && <Picture name={found[part - 1]} />}</span>
        ))}
      </span>
      <WhoseTurn child={child} />
    </header>
    {content}
  </Screen>
);

export const NextButton = ({ onTap }: { onTap: () => unknown }) => (
  <Button
    data-key="another"
    label={say("school.next")}
    icon="icon-next"
    class="big go"
    onTap={onTap}
  />
);
