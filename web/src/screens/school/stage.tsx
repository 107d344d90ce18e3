// A puzzle's pictures: its clues or questions, and the line-up or grid that she marks.

import type { ComponentChildren } from "preact";
import type { Puzzle, Suspect } from "../../host/types.ts";
import { classes } from "../../lib/classes.ts";
import { Control } from "../../parts/buttons.tsx";
import { Crayon } from "../../parts/notepad.tsx";
import { Scribble } from "../../parts/scribble.tsx";
import { Picture } from "../../pictures/picture.tsx";
import { type Attempt, type AttemptEvent, cellOf, isSolved } from "./attempt.ts";
import {
  CluePicture,
  QUESTION,
  QuestionPicture,
  ReplyPicture,
  shapeOf,
  sizeOf,
} from "./clue-picture.tsx";
import { Figure, figureHeight, isTrain } from "./figure.tsx";
import {
  clueSpeech,
  fibOf,
  questionSpeech,
  replySpeech,
  squareLabel,
  suspectLabel,
} from "./words.ts";
import "./stage.css";

export interface StageProps {
  puzzle: Puzzle;
  attempt: Attempt;
  /** Without it, as on paper, nothing is a control. */
  send?: (event: AttemptEvent) => void;
}

export const cellKey = (cell: string) => `cell ${cell}`;
export const questionKey = (worn: string) => `question ${worn}`;

export function Stage(props: StageProps) {
  const { things, rounds, clues } = props.puzzle;
  const { picks } = props.attempt;
  return (
    <div
      class={classes(
        "puzzle-stage",
        things.length > 0 && "with-grid",
        isTrain(props.puzzle) && "with-train",
        clues.some(({ witness }) => witness) && "with-witnesses",
        picks && "naming",
      )}
    >
      {rounds.length ? <Questions {...props} /> : <Clues {...props} />}
      {things.length ? <Grid {...props} /> : <LineUp {...props} />}
    </div>
  );
}

interface TilesProps {
  count: number;
  /** A tile's width over its height. */
  shape: number;
  mostRows?: number;
  children: ComponentChildren;
}

/** Tiles as large as they can be, in whichever number of rows allows that. */
function Tiles({ count, shape, mostRows = 5, children }: TilesProps) {
  const widths = Array.from({ length: mostRows }, (_, less) => {
    const [rows, across] = [less + 1, Math.ceil(count / (less + 1))];
    return `min(99.5cqw / (${across} + var(--engine, 0)) - var(--space), (99.5cqh / ${rows} - var(--space)) * ${shape})`;
  });
  return (
    <div class="tiles">
      <div style={{ "--width": `max(${widths.join()})`, "--shape": shape }}>{children}</div>
    </div>
  );
}

interface TileProps {
  "data-key": string;
  label: string;
  class: string;
  onTap?: () => void;
  children: ComponentChildren;
}

function Tile({ label, onTap, "data-key": key, ...props }: TileProps) {
  if (!onTap) return <span role="img" aria-label={label} {...props} />;
  return <Control data-key={key} aria-label={label} onTap={onTap} {...props} />;
}

function Clues({ puzzle, attempt, send }: StageProps) {
  const { topic } = attempt;
  const size = sizeOf(puzzle.clues);
  const solved = isSolved(attempt);
  const talkedOf =
    topic.is === "clue" ? [topic.number] : topic.is === "wrong" ? topic.clues : attempt.step?.clues;
  return (
    <Tiles count={puzzle.clues.length} shape={shapeOf(size)}>
      {puzzle.clues.map((clue, number) => (
        <Tile
          data-key={`clue ${number}`}
          label={clueSpeech(clue).text}
          class={classes("puzzle-clue", talkedOf?.includes(number) && "talked-of")}
          onTap={send && (() => send({ do: "hear-clue", number }))}
        >
          <CluePicture
            clue={clue}
            suspects={puzzle.suspects}
            size={size}
            fibbed={solved && clue === fibOf(puzzle)}
          />
        </Tile>
      ))}
    </Tiles>
  );
}

/** The question that a hint is about. */
export const hintedQuestion = ({ rounds }: Puzzle, { step, replies }: Attempt) =>
  step?.reason === "ask"
    ? rounds[replies.length]?.[step.clues?.[0] ?? 0].reply.about[0]
    : undefined;

function Questions({ puzzle, attempt, send }: StageProps) {
  const { topic, replies, uneven } = attempt;
  const talkedOf = topic.is === "uneven" ? topic.clue.about[0] : hintedQuestion(puzzle, attempt);
  return (
    <Tiles count={puzzle.rounds[0].length} shape={shapeOf(QUESTION)}>
      {puzzle.rounds[0].map(
        ({
          reply: {
            about: [worn],
          },
        }) => {
          const told = replies.find(({ about }) => about[0] === worn);
          return (
            <Tile
              data-key={questionKey(worn)}
              label={(told ? replySpeech(told) : questionSpeech(worn)).text}
              class={classes(
                "puzzle-clue",
                !told && "unasked",
                worn === talkedOf ? "talked-of" : uneven.includes(worn) && "tried",
              )}
              onTap={send && (() => send({ do: "ask", worn }))}
            >
              {told ? <ReplyPicture clue={told} /> : <QuestionPicture worn={worn} />}
            </Tile>
          );
        },
      )}
    </Tiles>
  );
}

const cellClass = (cell: string, { topic, step, marks, picks }: Attempt) => {
  const talkedOf = topic.is === "wrong" ? topic.cells : step?.reason === "ask" ? [] : step?.cells;
  return classes(
    "puzzle-cell",
    marks[cell] === "cross" && "crossed",
    picks?.includes(cell) && "picked",
    talkedOf?.includes(cell) && "talked-of",
  );
};

/** A cell's mark. While it has none, a scribble crosses it off as a tap does. */
function Marked({ cell, attempt, send }: Omit<StageProps, "puzzle"> & { cell: string }) {
  const mark = attempt.marks[cell];
  if (mark) return <Crayon key={mark} mark={mark} fresh={!!send} />;
  return send && !attempt.picks ? <Scribble onScribble={() => send({ do: "tap", cell })} /> : null;
}

function LineUp({ puzzle, attempt, send }: StageProps) {
  const { suspects, rounds } = puzzle;
  const { marks, topic } = attempt;
  const train = isTrain(puzzle);
  // An uneven question is shown by the two groups that it would make.
  const isInGroup = ({ name, wears }: Suspect) =>
    topic.is === "uneven" && !marks[name] && wears?.includes(topic.clue.about[0]);
  return (
    <Tiles count={suspects.length} shape={100 / figureHeight(puzzle)} mostRows={train ? 1 : 3}>
      {train && <Picture name="engine" class="engine" />}
      {suspects.map((suspect) => {
        const cell = suspect.name;
        return (
          <Tile
            data-key={cellKey(cell)}
            label={suspectLabel(suspect, marks[cell])}
            class={classes(cellClass(cell, attempt), isInGroup(suspect) && "talked-of")}
            onTap={send && !rounds.length ? () => send({ do: "tap", cell }) : undefined}
          >
            <Figure puzzle={puzzle} suspect={suspect} />
            <Marked cell={cell} attempt={attempt} send={rounds.length ? undefined : send} />
          </Tile>
        );
      })}
    </Tiles>
  );
}

const Grid = ({ puzzle: { suspects, things }, attempt, send }: StageProps) => (
  <div class="tiles">
    <div class="puzzle-grid" style={{ "--size": things.length }}>
      <span />
      {things.map((thing) => (
        <Picture name={thing} />
      ))}
      {suspects.flatMap(({ name }) => [
        <Picture name={name} />,
        ...things.map((thing) => {
          const cell = cellOf(name, thing);
          return (
            <Tile
              data-key={cellKey(cell)}
              label={squareLabel(name, thing, attempt.marks[cell])}
              class={cellClass(cell, attempt)}
              onTap={send && (() => send({ do: "tap", cell }))}
            >
              <Picture name={thing} />
              <Marked cell={cell} attempt={attempt} send={send} />
            </Tile>
          );
        }),
      ])}
    </div>
  </div>
);
