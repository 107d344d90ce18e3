// One player's notepad for a game on a real table. The guide never speaks: rivals sit close by.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { find } from "../../lib/controls.ts";
import { say } from "../../lib/text.ts";
import { Button, type ButtonProps, Control } from "../../parts/buttons.tsx";
import { confirm } from "../../parts/confirm.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { type Caption, Guide } from "../../parts/guide.tsx";
import { Notepad } from "../../parts/notepad.tsx";
import { basesOf, colourUnder } from "../../pictures/bases.ts";
import type { CaseData } from "../../pictures/case.ts";
import type { Item } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import { type Entry, sightingsOf, storedNotes } from "./entries.ts";
import { GuestChoices, guestOf, looksWith } from "./guest.tsx";
import { askingLine, changeLine, reasonLine, refusalLine, restingLine } from "./lines.ts";
import { useSheet } from "./sheet.ts";
import { Labels, notedUnder, Pieces } from "./tray.tsx";

/** About what has just happened. `doubted` are the pieces to point out. */
type Remark = Caption & { doubted?: string[] };

export function Pad({ caseRef, data }: { caseRef: string; data: CaseData }) {
  const notes = storedNotes(caseRef);
  const { guest, hidden, entries } = notes.read();
  const looks = useMemo(() => looksWith(data, guest), [guest]);
  // The piece that has been tapped, until its label is.
  const [lifted, setLifted] = useState<Item | null>(null);
  const [remark, setRemark] = useState<Remark | null>(null);
  // The last thing that the player tapped in, whether or not it was kept.
  const [tried, setTried] = useState<Entry | null>(null);
  const [changingGuest, setChangingGuest] = useState(false);
  const { sheet, delay, isLoading } = useSheet(caseRef, data, (was, now, refused) =>
    setRemark((before) =>
      refused ? refusalLine(looks, refused) : (changeLine(looks, was, now) ?? before),
    ),
  );
  const either = guestOf(looks);
  const state = hidden ? "hidden" : either && (!guest || changingGuest) ? "guest" : "open";
  // Which piece was lifted is up to the real table, so no piece glows.
  const labels = lifted ? basesOf(looks, colourUnder(lifted)).map(({ id }) => `saw ${id}`) : [];
  useGlow({ hidden: ["open"], guest: ["guest:white", "guest:orchid"], open: labels }[state]);
  useLayoutEffect(() => {
    if (!lifted) return;
    // The button that had the focus goes, so a keyboard goes back to where it was.
    return () =>
      queueMicrotask(
        () => document.activeElement === document.body && find(`piece ${lifted.id}`)?.focus(),
      );
  }, [lifted]);

  const lift = (piece: Item | null, said: Remark | null = null) => {
    setLifted(piece);
    setRemark(said);
  };
  const rewrite = (all: Entry[]) => {
    notes.change({ entries: all });
    lift(null);
  };
  const note = (...entry: Entry) => {
    setTried(entry);
    rewrite(sightingsOf(entries)[entry[0]] === entry[1] ? entries : [...entries, entry]);
  };
  /** Takes back the last thing tapped in. If that was refused, or changed nothing, every clue stays. */
  const undo = () => {
    setTried(null);
    if (!tried || `${tried}` === `${entries.at(-1)}`) rewrite(entries.slice(0, -1));
    else lift(null, { text: say("boxed.taken-back"), pictures: ["icon-undo"] });
  };
  const startAgain = async () => {
    const answers = { yes: say("boxed.new-game"), no: say("page.keep") };
    if (await confirm({ question: say("boxed.new-game-question"), icon: "icon-again", ...answers }))
      rewrite([]);
  };
  const hide = (shut: boolean) => {
    notes.change({ hidden: shut });
    // A refusal that came while the curtain was shut has yet to be read.
    lift(null, remark?.doubted ? remark : null);
  };
  /** A picture on the notepad does what its twin in the tray does, or else says why it is marked. */
  const tapPicture = (key: string) => {
    const item = looks.onNotepad(key);
    if (lifted && item.row === colourUnder(lifted)) note(lifted.id, item.id);
    else if (item.row === "characters") lift(item);
    else lift(null, reasonLine(looks, sheet, item));
  };

  const sightings = delay ? sightingsOf(entries) : sheet.sightings;
  const noted = lifted ? notedUnder(looks, sightings, lifted) : undefined;
  const line = lifted
    ? askingLine(lifted, noted)
    : delay
      ? delayLine(delay)
      : (remark ?? restingLine(looks, sheet));
  if (isLoading) return null;
  return (
    <Screen name="boxed" title={say("page.boxed")} theme={looks.display.theme}>
      <TopBar title={looks.title}>
        <div class="boxed-corner">
          {state === "open" && either && (
            <Button
              data-key="guest"
              label={say("boxed.swap")}
              icon={either.picture}
              class="round"
              onTap={() => setChangingGuest(true)}
            />
          )}
        </div>
      </TopBar>
      <div class="boxed" data-state={state}>
        {state === "hidden" && (
          <Control
            class="curtain"
            data-key="open"
            aria-label={say("page.open-notepad")}
            onTap={() => hide(false)}
          >
            <span class="portrait">
              <Picture name="icon-notepad" />
            </span>
          </Control>
        )}
        {state === "guest" && (
          <>
            <Guide line={{ text: say("boxed.which-guest"), pose: "guide-think" }} />
            <GuestChoices
              chosen={guest}
              onChoose={(chosen) => {
                notes.change({ guest: chosen });
                setChangingGuest(false);
                lift(null);
              }}
            />
          </>
        )}
        {state === "open" && (
          <>
            <Guide line={line} spoken={null} />
            <div class="boxed-tray">
              {lifted ? (
                <Labels
                  looks={looks}
                  piece={lifted}
                  noted={noted}
                  onTap={({ id }) => note(lifted.id, id)}
                />
              ) : (
                <Pieces
                  looks={looks}
                  sightings={sightings}
                  doubted={remark?.doubted ?? []}
                  onTap={(piece) => lift(piece)}
                />
              )}
            </div>
            <Notepad looks={looks} marks={sheet.marks} onTap={tapPicture} />
            <div class="buttons">
              {lifted ? (
                <>
                  <Tool data-key="back" icon="icon-back" onTap={() => lift(null)} />
                  <Tool
                    data-key="rub-out"
                    icon="icon-remove"
                    disabled={!noted}
                    onTap={() => note(lifted.id, null)}
                  />
                </>
              ) : (
                <>
                  <Tool data-key="undo" icon="icon-undo" disabled={!entries.length} onTap={undo} />
                  <Tool
                    data-key="new-game"
                    icon="icon-again"
                    disabled={!entries.length}
                    onTap={startAgain}
                  />
                </>
              )}
              <Tool data-key="hide" icon="icon-curtain" class="go" onTap={() => hide(true)} />
            </div>
          </>
        )}
      </div>
    </Screen>
  );
}

const Tool = (props: Omit<ButtonProps, "label">) => (
  <Button label={say(`boxed.${props["data-key"]}`)} {...props} />
);

const delayLine = (why: string): Caption => ({
  text: why === "offline" ? say("boxed.offline") : why,
  pictures: ["icon-wifi"],
  pose: "guide-think",
});
