// Where a new case starts from: one that is here already, a file, or an unfinished draft.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, Refusal } from "../../host/api.ts";
import type { CaseCard } from "../../host/types.ts";
import { drafts, hasDraft } from "../../lib/drafts.ts";
import { say, titleOf, utter } from "../../lib/text.ts";
import { currentPath, go } from "../../navigation.ts";
import { Button, Control, FileButton } from "../../parts/buttons.tsx";
import { CaseCover } from "../../parts/case-cover.tsx";
import { askForCaseLink } from "../../parts/case-link.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { Guide } from "../../parts/guide.tsx";
import type { Display } from "../../pictures/case.ts";
import { Cover, Picture } from "../../pictures/picture.tsx";
import { tidy } from "./ids.ts";

type BadFile = { file: string; refusal: Refusal };

export function Start({ cases }: { cases: CaseCard[] }) {
  const [badFile, setBadFile] = useState<BadFile>();
  const here = currentPath();
  const openIfStillHere = (ref: string) => currentPath() === here && openInMaker(ref);
  const upload = async (file: File) => {
    try {
      const read = await api("POST /api/cases/read", file);
      openIfStillHere((await api("POST /api/cases", read)).ref);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      setBadFile({ file: file.name, refusal });
    }
  };
  const unfinished = Object.entries(drafts.read()).map(([key, { title, display }]) => (
    <Book key={key} name={key} title={tidy(title.name)} display={display}>
      <Cover name={display.cover} />
    </Book>
  ));
  const books = (own: boolean) =>
    cases
      .filter(({ ref, mine }) => mine === own && !hasDraft(ref))
      .map((card) => (
        <Book key={card.ref} name={card.ref} title={card.title} display={card.display}>
          <CaseCover card={card} cards={cases} />
        </Book>
      ));
  const section = (name: string, items: ComponentChildren[]) =>
    items.length > 0 && [<h2>{say(`maker.${name}`)}</h2>, <ul class="starts">{items}</ul>];
  return (
    <Screen name="maker-start" title={say("page.make-new")}>
      <TopBar title={say("page.make-new")} />
      <div class="page">
        {section("start-unfinished", unfinished)}
        <Guide line={utter("maker.start-from")} />
        <ul class="starts">{books(false)}</ul>
        <div class="buttons">
          <FileButton data-key="upload" label={say("maker.upload")} onFile={upload} />
          <Button
            data-key="open-link"
            label={say("device.open-link")}
            icon="icon-link"
            onTap={() => askForCaseLink(openIfStillHere)}
          />
        </div>
        {section("start-own", books(true))}
      </div>
      {badFile && <FileProblems {...badFile} onClose={() => setBadFile(undefined)} />}
    </Screen>
  );
}

const openInMaker = (name: string) => go(`/make/${encodeURIComponent(name)}`);

type BookProps = { name: string; title: string; display: Display; children: ComponentChildren };

const Book = ({ name, title, display, children }: BookProps) => (
  <li data-theme={display.theme ?? "plain"}>
    <Control data-key={`from ${name}`} class="book" onTap={() => openInMaker(name)}>
      {children}
      <span>{titleOf({ title, display }) || say("maker.untitled")}</span>
    </Control>
  </li>
);

function FileProblems({ file, refusal, onClose }: BadFile & { onClose: () => void }) {
  const { message, problems } = refusal;
  const count = problems.length;
  const summary = problems.some(({ key }) => key) ? "maker.file-problems" : "maker.file-unusable";
  return (
    <Panel title={say("maker.bad-file")} onClose={onClose} forGrownUps>
      <p class="portrait-line">
        <Picture name="guide-oops" />
        {count ? say(summary, { file, count }) : message}
      </p>
      {count > 0 && (
        // A keyboard must be able to scroll a long list.
        <ul class="file-problems" tabindex={0}>
          {problems.map(({ key, cause, fix }) => (
            <li>
              {key && <strong>{key}</strong>}
              <p>{cause}</p>
              <small>{fix}</small>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
