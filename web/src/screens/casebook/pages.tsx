// The casebook's page for each chapter of detective school: how it ended, and what she found out.

import type { ChapterStanding } from "../../host/types.ts";
import { classes } from "../../lib/classes.ts";
import { utter } from "../../lib/text.ts";
import { Control } from "../../parts/buttons.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Guide } from "../../parts/guide.tsx";
import { chapterTitle, Place } from "../school/place.tsx";

interface Props {
  chapter: number;
  standing: ChapterStanding;
}

export const Stars = ({ count }: { count: number }) => (
  <span class="stars">
    {Array.from({ length: count }, () => (
      <i />
    ))}
  </span>
);

const Ending = ({ chapter, standing: { page } }: Props) => (
  <span class="place-frame">
    <Place chapter={chapter} moment={page.length ? "after" : undefined} found={page} />
  </span>
);

export const SmallPage = ({ onTap, ...props }: Props & { onTap: () => void }) => (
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
