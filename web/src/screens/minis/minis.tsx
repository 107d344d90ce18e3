// Mini mysteries: a line-up, a few clues, and one answer to tap. Python makes each, and says why.

import { useEffect, useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import type { MiniClue, MiniData } from "../../host/types.ts";
import { addToLog, children, whoPlays } from "../../lib/children.ts";
import { classes } from "../../lib/classes.ts";
import { settings } from "../../lib/saved.ts";
import { say } from "../../lib/text.ts";
import { currentPath, go } from "../../navigation.ts";
import { Button, Choices, Control } from "../../parts/buttons.tsx";
import { HomeButton, Screen } from "../../parts/frame.tsx";
import { useGlow } from "../../parts/glow.tsx";
import { Guide } from "../../parts/guide.tsx";
import { Crayon } from "../../parts/notepad.tsx";
import { NewSticker } from "../../parts/stickers.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { loadArt } from "../../pictures/sheets.ts";
import { play } from "../../speech/sound.ts";
import { clueSentence, describe, lineAfter } from "./words.ts";
import "./minis.css";

const LEVELS = [1, 2, 3, 4] as const;

/**
 * With a level for its name it is a whole class's: large, in nobody's record, and with no answer
 * given away while they talk.
 */
export async function open(name: string) {
  const child = name ? null : whoPlays();
  const asker = child ? children()[child] : { mini_level: LEVELS[Number(name) - 1] };
  const [mini] = await Promise.all([api("POST /api/mini", asker), loadArt(["minis"])]);
  return <Mini mini={mini} child={child} />;
}

function Mini({ mini, child }: { mini: MiniData; child: string | null }) {
  const { level, about, suspects, clues } = mini;
  const [tried, setTried] = useState<number[]>([]);
  // Null until her record has this one.
  const [stickers, setStickers] = useState<string[] | null>(null);
  const answer = suspects.findIndex(({ against }) => against === null);
  const [solved, last] = [tried.includes(answer), tried.map((it) => suspects[it]).at(-1)];
  const told = useIdle() || tried.length > 0;
  useGlow(solved ? ["another"] : told && child ? [`suspect ${answer}`] : []);

  const choose = async (number: number) => {
    if (solved) return;
    setTried([...tried, number]);
    if (number !== answer) return;
    play("win");
    setStickers(child ? await addToLog(child, { tries: { [`mini-${level}`]: [!told] } }) : []);
  };
  const markOn = (number: number) =>
    number === answer ? solved && "circle" : (solved || tried.includes(number)) && "cross";

  return (
    <Screen name="minis" title={say("mini.title")} class={classes(!child && "projector")}>
      <h1 class="unseen">{say("mini.title")}</h1>
      <Guide line={lineAfter(mini, last)} nudge={!solved && !!child} />
      <div class="mini-stage" data-about={about === "people" ? about : "things"}>
        <div class="mini-clues">
          {clues.map((clue, number) => (
            <ClueCard clue={clue} place={number} broken={number === last?.against} />
          ))}
        </div>
        <div class="mini-suspects">
          {suspects.map((suspect, number) => {
            const mark = markOn(number);
            return (
              <Control
                data-key={`suspect ${number}`}
                data-one-of="suspect"
                class="mini-suspect"
                aria-label={describe(suspect)}
                onTap={() => choose(number)}
              >
                <Picture name={suspect.picture} />
                {suspect.wears.map((it) => (
                  <Picture name={`wear-${it}`} class="worn" />
                ))}
                <span class="mark">{mark && <Crayon mark={mark} fresh />}</span>
              </Control>
            );
          })}
        </div>
      </div>
      <div class="buttons">
        <HomeButton onTap={() => go(child ? "/" : "/class")} />
        {!child && <LevelChoices chosen={level} />}
        {child && stickers && <NewSticker data-key="stickers" child={child} stickers={stickers} />}
        {stickers && (
          <Button
            data-key="another"
            label={say("mini.next")}
            icon="icon-puzzle"
            class="big go"
            onTap={() => go(currentPath(), { replace: true })}
          />
        )}
      </div>
    </Screen>
  );
}

/** Whether her thinking time has ever passed with no touch. */
function useIdle() {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    let timer = 0;
    const restart = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => setIdle(true), settings().think);
    };
    restart();
    addEventListener("pointerdown", restart);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", restart);
    };
  }, []);
  return idle;
}

const LevelChoices = ({ chosen }: { chosen: number }) => (
  <Choices
    name="level"
    label={say("class.levels")}
    class="round"
    chosen={chosen}
    options={LEVELS.map((number) => ({
      value: number,
      label: say("class.level", { number }),
      icon: `sticker-mini-${number}`,
    }))}
    onChoose={(level) => go(`/minis/${level}`, { replace: true })}
  />
);

/** `broken`: her last try did not fit it. */
const ClueCard = ({ clue, place, broken }: { clue: MiniClue; place: number; broken: boolean }) => (
  <div
    class={classes("mini-clue", clue.kind, broken && "broken")}
    role="img"
    aria-label={clueSentence(clue).text}
    style={{ "--place": place }}
  >
    {clue.kind !== "not" && <Picture name="somebody" />}
    <span class="marked">
      <Picture name={clue.kind === "not" ? clue.about : `lone-${clue.about}`} />
      {clue.kind !== "with" && <Crayon mark="cross" />}
    </span>
  </div>
);
