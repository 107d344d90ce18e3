// A child's casebook: a book with a tab for her mysteries, her stickers and detective school.

import { useState } from "preact/hooks";
import type { Casebook as Book } from "../../host/types.ts";
import { changeChild, type Progress, progressOf, whoPlays } from "../../lib/children.ts";
import { say, utter } from "../../lib/text.ts";
import { renamePath } from "../../navigation.ts";
import { Button } from "../../parts/buttons.tsx";
import { childName, FaceChoices } from "../../parts/children.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { Guide, type Line } from "../../parts/guide.tsx";
import { report } from "../../parts/notice.tsx";
import { loadArt, loadEndingArt } from "../../pictures/sheets.ts";
import { loadSchoolArt } from "../school/place.tsx";
import { fetchBook, useBook } from "./book.ts";
import { CasePage } from "./case-page.tsx";
import { EarlierGames } from "./earlier-games.tsx";
import { Contents, Mystery } from "./mysteries.tsx";
import { type Place, pathOf, placeNamed } from "./place.ts";
import { OpenPage, SchoolPages } from "./school-pages.tsx";
import { Stickers } from "./stickers.tsx";
import "./casebook.css";

export async function open(name: string) {
  const id = whoPlays();
  const art = Promise.all([loadArt(["stickers"]), loadEndingArt(), loadSchoolArt()]);
  const [progress, book] = await Promise.all([progressOf(id), fetchBook(id), art]);
  return <Casebook id={id} opened={{ progress, book, place: placeNamed(name, book) }} />;
}

interface Props {
  id: string;
  opened: { progress: Progress; book: Book; place: Place };
}

function Casebook({ id, opened }: Props) {
  const book = useBook(id, opened.book);
  const [progress, setProgress] = useState(opened.progress);
  const [place, setPlace] = useState(opened.place);
  /** The mouse's answer to her last tap on this spread. */
  const [reply, setReply] = useState<Line>();
  const [choosingFace, setChoosingFace] = useState(false);
  const turnTo = (to: Place) => {
    renamePath(pathOf(to));
    setPlace(to);
    setReply(undefined);
  };
  const chooseFace = (face?: string) => {
    setChoosingFace(false);
    changeChild(id, { face }).then(setProgress, report);
  };

  const { child, stickers, chapters } = progress;
  const { ref, game } = place.part === "mysteries" ? place : {};
  const mystery = book.mysteries.find(({ card }) => card.ref === ref);
  const page = mystery?.pages.find((it) => it.game === game);
  const chapter = (place.part === "school" && place.chapter) || 0;
  const chapterIsOpen = chapters[chapter - 1]?.page.length > 0;
  const showPage = (game?: string) => turnTo({ part: "mysteries", ref, game });
  const line = reply ?? utter(greeting(place, book, progress));
  const title = child.name ? say("casebook.title-of", { name: child.name }) : say("casebook.title");
  const tab = (part: Place["part"], label: string, icon: string) => (
    <Button
      data-key={part}
      label={say(label)}
      icon={icon}
      class="round book-tab"
      aria-current={part === place.part || undefined}
      onTap={() => turnTo({ part })}
    />
  );
  return (
    <Screen name="casebook" title={title}>
      <TopBar title={title}>
        <Button
          data-key="my-face"
          label={`${childName(child)}: ${say("casebook.face")}`}
          icon={child.face}
          class="round"
          onTap={() => setChoosingFace(true)}
        />
      </TopBar>
      <Guide line={line} spoken={page || chapterIsOpen ? null : line} occasion={reply} />
      <div class="casebook">
        <nav class="book-tabs">
          {tab("mysteries", "casebook.mysteries", "icon-magnifier")}
          {tab("stickers", "casebook.stickers", "icon-star")}
          {tab("school", "school.title", "icon-puzzle")}
          {book.has_games && tab("past", "page.past", "icon-chart")}
        </nav>
        <div key={`${place.part} ${ref}`} class="book-paper">
          {mystery ? (
            <Mystery
              book={book}
              mystery={mystery}
              onOpen={showPage}
              onReply={setReply}
              onBack={() => turnTo({ part: "mysteries" })}
            />
          ) : place.part === "mysteries" ? (
            <Contents book={book} onOpen={(ref) => turnTo({ part: "mysteries", ref })} />
          ) : place.part === "stickers" ? (
            <Stickers stickers={stickers} onReply={setReply} />
          ) : place.part === "school" ? (
            <SchoolPages
              chapters={chapters}
              onOpen={(chapter) => turnTo({ part: "school", chapter })}
              onReply={setReply}
            />
          ) : (
            <EarlierGames />
          )}
        </div>
      </div>
      {page && <CasePage book={book} page={page} onClose={() => showPage()} />}
      {chapterIsOpen && (
        <OpenPage
          chapter={chapter}
          standing={chapters[chapter - 1]}
          onClose={() => turnTo({ part: "school" })}
        />
      )}
      {choosingFace && (
        <Panel title={say("casebook.face")} onClose={() => setChoosingFace(false)}>
          <FaceChoices progress={progress} onChoose={chooseFace} />
        </Panel>
      )}
    </Screen>
  );
}

function greeting(place: Place, { mysteries }: Book, { stickers, chapters }: Progress) {
  switch (place.part) {
    case "past":
      return "guide.for-grown-ups";
    case "stickers":
      return stickers.some(({ count }) => count) ? "casebook.hello" : "casebook.empty";
    case "school":
      return chapters.some(({ page }) => page.length) ? "casebook.hello-pages" : "scan.school";
    case "mysteries": {
      const open = mysteries.find(({ card }) => card.ref === place.ref);
      if (open) return open.pages.length ? "casebook.hello-pages" : "story.suspects";
      const hasAny = mysteries.some(({ pages }) => pages.length);
      return hasAny ? "casebook.hello-mysteries" : "casebook.empty-mysteries";
    }
  }
}
