// The casebook's page for each chapter of detective school: how it ended, and what she found out.

import type { ChapterStanding } from "../../host/types.ts";
import { classes } from "../../lib/classes.ts";
import { utter } from "../../lib/text.ts";
import { Control } from "../../parts/buttons.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Guide, type Line } from "../../parts/guide.tsx";
import { CHAPTERS, chapterTitle, Place } from "../school/place.tsx";
import { Stars } from "./stickers.tsx";

interface Props {
  chapter: number;
  standing: ChapterStanding;
}

const Ending = ({ chapter, standing: { page } }: Props) => (
  <span class="place-frame">
    <Place chapter={chapter} moment={page.length ? "after" : undefined} found={page} />
  </span>
);

interface SchoolProps {
  chapters: ChapterStanding[];
  onOpen: (chapter: number) => void;
  onReply: (line: Line) => void;
}

export const SchoolPages = ({ chapters, onOpen, onReply }: SchoolProps) => (
  <div class="chapter-pages">
    {CHAPTERS.map((chapter) => (
      <SmallPage
        chapter={chapter}
        standing={chapters[chapter - 1]}
        onTap={() =>
          chapters[chapter - 1].page.length ? onOpen(chapter) : onReply(utter("casebook.to-come"))
        }
      />
    ))}
  </div>
);

const SmallPage = ({ onTap, ...props }: Props & { onTap: () => void }) => (
  <Control
    data-key={`page ${props.chapter}`}
    class={classes("chapter-page", !props.standing.page.length && "not-yet")}
    aria-label={chapterTitle(props.chapter)}
    onTap={onTap}
  >
    <Ending {...props} />
    <Stars count={props.standing.stars} />
  </Control>
);

export const OpenPage = ({ onClose, ...props }: Props & { onClose: () => void }) => (
  <Panel title={chapterTitle(props.chapter)} onClose={onClose}>
    <div class="open-page">
      <Ending {...props} />
      <Guide line={{ ...utter(`chapter.${props.chapter}-ending`), pose: "guide-cheer" }} />
    </div>
  </Panel>
);
