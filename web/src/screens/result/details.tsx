// A finished game in full, for those who want it: what each player found and worked out, what
// was under everything, and the record. Earlier games open here too, at their table or from the casebook.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, request } from "../../host/api.ts";
import type { PastResult, Scene, TableMessage } from "../../host/types.ts";
import { download } from "../../lib/files.ts";
import { say, utter } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { OnBase, Sighting, Slots } from "../../parts/base.tsx";
import { Button, Field } from "../../parts/buttons.tsx";
import { openOverlay, Panel } from "../../parts/dialog.tsx";
import { report } from "../../parts/notice.tsx";
import { colourUnder } from "../../pictures/bases.ts";
import { ANSWER_ROWS, Looks, named } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import { codeInAddress } from "../../table/address.ts";
import type { TableView } from "../table/view.ts";

/** The latest game at this table that is no longer being played here. 0 if there is none. */
export const lastFinished = ({ round, game, finishing }: TableMessage) =>
  round - (game && (!game.outcome || finishing) ? 1 : 0);

/** It belongs to no screen, so that it outlasts another player's "Play again". */
export const openDetails = (view: TableView) =>
  openOverlay((close) => <Details view={view} onClose={close} />);

/** For the settings panel. */
export function PastResultsButton({ view, onOpen }: { view: TableView; onOpen: () => void }) {
  const onTap = () => {
    onOpen();
    openDetails(view);
  };
  return (
    lastFinished(view.shown) > 0 && (
      <Button data-key="past" label={say("page.past")} icon="icon-chart" onTap={onTap} />
    )
  );
}

function Details({ view: { shown, looks }, onClose }: { view: TableView; onClose: () => void }) {
  const [{ game }, latest] = [shown, lastFinished(shown)];
  const [round, setRound] = useState(latest);
  const onShow = game?.outcome && round === shown.round ? { ...shown, game, looks } : undefined;
  const turn = (key: string, icon: string, to: number) =>
    latest > 1 && (
      <Button
        data-key={key}
        label={say(`page.${key}`)}
        icon={icon}
        disabled={to < 1 || to > latest}
        onTap={() => setRound(to)}
      />
    );
  return (
    <Recap code={codeInAddress()} round={round} known={onShow} onClose={onClose}>
      {turn("game-before", "icon-up", round - 1)}
      {turn("game-after", "icon-down", round + 1)}
    </Recap>
  );
}

type Result = Pick<PastResult, "round" | "game" | "seats"> & { looks: Looks };

interface RecapProps {
  code: string;
  round: number;
  /** The game, if it need not be fetched. */
  known?: Result;
  onClose: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Recap({ code, round, known, onClose, children }: RecapProps) {
  const [fetched, setFetched] = useState<Result[]>([]);
  const result = known ?? fetched.find((it) => it.round === round);
  useEffect(() => {
    if (result) return;
    api("GET /api/tables/*/results/*", code, round).then(
      (it) => setFetched((all) => [...all, { ...it, looks: new Looks(named(it)) }]),
      report,
    );
  }, [round]);
  // The table's code is a secret, and so stays out of the file's name.
  const save = ({ looks }: Result) =>
    download(
      request("GET /api/tables/*/results/*/record", code, round),
      `cluejr-${looks.case.id}.json`,
    ).catch(report);
  return (
    <Panel
      title={say("page.recap")}
      class="details"
      spoken={utter("guide.for-grown-ups")}
      onClose={onClose}
    >
      {result && (
        <WholeGame
          looks={result.looks}
          scene={result.game}
          names={result.seats.map(({ name }) => name)}
        />
      )}
      <div class="buttons">
        {children}
        {result && (
          <>
            <Button
              data-key="watch"
              label={say("replay.watch")}
              icon="icon-tv"
              onTap={() => go(`/replay/${code}-${round}`)}
            />
            <Button
              data-key="record"
              label={say("page.record")}
              icon="icon-download"
              onTap={() => save(result)}
            />
          </>
        )}
      </div>
    </Panel>
  );
}

type Props = { looks: Looks; scene: Scene };

const under = ({ looks, scene }: Props, piece: string) =>
  looks.under(piece, scene.deal?.under[piece] ?? "");

function WholeGame({ names, ...props }: Props & { names: (string | null)[] }) {
  const { looks, scene } = props;
  const answer = scene.ending?.answer ?? [];
  return (
    <>
      <div class="past-answer">
        <Slots parts={looks.answer(answer)} />
        <p>{looks.answerSentence(answer)}</p>
      </div>
      <Field label={say("page.recap-about")}>
        <ul class="recap">
          {names.map((name, seat) => (
            <Progress {...props} seat={seat} name={name} />
          ))}
        </ul>
      </Field>
      <Field label={say("page.deal")}>
        <div class="deal">
          {[looks.rows.characters, looks.rows.furniture].map((row) => (
            <div>
              {row.map((piece) => (
                <Sighting piece={piece} under={under(props, piece.id)} />
              ))}
            </div>
          ))}
        </div>
      </Field>
    </>
  );
}

/** One player: what they had worked out, and the clues that they found, in order. */
function Progress({ seat, name, ...props }: Props & { seat: number; name: string | null }) {
  const { looks, scene } = props;
  const [item, stairs] = [looks.get("characters", scene.players[seat]), scene.recap?.[seat] ?? []];
  const known = ANSWER_ROWS.map((row, part) => {
    const id = stairs.at(-1)?.known[part];
    return id ? looks.get(row, id) : null;
  });
  return (
    <li>
      <div class="who">
        <Picture name={item.picture} />
        <strong>{name || item.name}</strong>
        {scene.outcome?.winners.includes(seat) && (
          <>
            <Picture name="icon-trophy" />
            <span class="unseen">{say("page.won")}</span>
          </>
        )}
      </div>
      <Slots parts={known} />
      <div class="found">
        {stairs
          .flatMap(({ lifted }) => lifted)
          .map((piece) => (
            <OnBase item={under(props, piece)} colour={colourUnder(looks.piece(piece))} />
          ))}
      </div>
    </li>
  );
}
