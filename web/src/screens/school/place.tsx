// A chapter's place: with what has happened there, or with the ending and all that she found out.

import { say } from "../../lib/text.ts";
import { Drawing } from "../../pictures/picture.tsx";
import { loadArt } from "../../pictures/sheets.ts";
import { Placed } from "./figure.tsx";
import "./place.css";

export const CHAPTERS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Chapter = (typeof CHAPTERS)[number];

export const loadSchoolArt = () => loadArt(["school", "house", "moods"]);

export const chapterTitle = (number: number) =>
  say("school.chapter", { number, title: say(`school.title-${number}`) });

const ICONS = [
  "basket",
  "house-door",
  "cake",
  "bare-feet",
  "engine",
  "teddy-bear",
  "icon-crown",
  "owl",
];

/** For a grown-up to choose from. */
export const chapterOptions = () =>
  CHAPTERS.map((value) => ({ value, label: chapterTitle(value), icon: ICONS[value - 1] }));

interface Props {
  chapter: number;
  moment?: "before" | "after";
  found?: string[];
}

/** It is 4 wide by 3 high, and fills its box. */
export const Place = ({ chapter, moment, found = [] }: Props) => (
  <svg class="place" viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <use href={`#place-${chapter}`} width={400} height={300} />
    {moment && <use href={`#${moment}-${chapter}`} width={400} height={300} />}
    {found.map((name, number) => (
      <g class="found" style={{ "--number": number }}>
        <Placed at={[12 + 76 * number, 220, 72]}>
          <Drawing name={name} />
        </Placed>
      </g>
    ))}
  </svg>
);
