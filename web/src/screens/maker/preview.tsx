// The case as players will see it: its cover, board, notepad and answer.

import { useMemo } from "preact/hooks";
import { Board } from "../../board/board.tsx";
import { say } from "../../lib/text.ts";
import { Slots } from "../../parts/base.tsx";
import { openOverlay, Panel } from "../../parts/dialog.tsx";
import { HowToPlay } from "../../parts/how-to-play.tsx";
import { Notepad } from "../../parts/notepad.tsx";
import { ANSWER_ROWS, type Looks } from "../../pictures/looks.ts";
import { Cover } from "../../pictures/picture.tsx";

export const sampleIds = (looks: Looks) => ANSWER_ROWS.map((row) => looks.rows[row][0].id);

export const sampleAnswer = (looks: Looks) => looks.answerSentence(sampleIds(looks));

export function Preview({ looks }: { looks: Looks }) {
  // A board may be large, so it is not laid out again for each letter of a name.
  const board = useMemo(() => {
    const starts = looks.case.characters.map(({ id, start }) => [id, start]);
    return <Board looks={looks} positions={Object.fromEntries(starts)} />;
  }, [looks.pieces.map(({ picture, colour }) => `${picture} ${colour}`).join()]);
  return (
    <section class="case-preview" aria-label={say("maker.preview")}>
      <div class="preview-cover">
        <Cover name={looks.display.cover} />
        <strong dir="auto">
          <span>{looks.title || say("maker.untitled")}</span>
        </strong>
      </div>
      <div class="preview-board" role="img" aria-label={say("page.board")}>
        {board}
      </div>
      <div class="preview-notepad">
        <Notepad looks={looks} marks={{}} />
      </div>
      <div class="preview-answer">
        <Slots parts={looks.answer(sampleIds(looks))} />
        <p dir="auto">{sampleAnswer(looks)}</p>
      </div>
    </section>
  );
}

/** The same, large, with the rules as they will be told. */
export const openPreview = (looks: Looks) =>
  openOverlay((close) => (
    <Panel title={say("maker.preview")} onClose={close} forGrownUps>
      <Preview looks={looks} />
      <HowToPlay looks={looks} />
    </Panel>
  ));
