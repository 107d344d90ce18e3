// A table: connects to it, and shows its lobby, its game or its result.

import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Refusal, worded } from "../../host/api.ts";
import type { CaseMessage } from "../../host/types.ts";
import { lazy } from "../../lib/lazy.ts";
import { say } from "../../lib/text.ts";
import { takeFromFragment } from "../../navigation.ts";
import { Panel } from "../../parts/dialog.tsx";
import { Screen } from "../../parts/frame.tsx";
import { LetIn } from "../../parts/let-in.tsx";
import { MissingScript } from "../../parts/missing-script.tsx";
import { useBanner } from "../../parts/notice.tsx";
import { Trouble } from "../../parts/trouble.tsx";
import { Looks, named } from "../../pictures/looks.ts";
import { Picture } from "../../pictures/picture.tsx";
import { loadEndingArt } from "../../pictures/sheets.ts";
import { hush } from "../../speech/voice.ts";
import { screenOf } from "../../table/facts.ts";
import { ClassEnded, endsClass, PauseCover } from "../../table/in-class.tsx";
import { remember } from "../../table/memory.ts";
import { recordGame, recordMissedGames } from "../../table/progress.ts";
import { Reactions } from "../../table/reactions.tsx";
import { Session } from "../../table/session.ts";
import type { Bye } from "../../table/socket.ts";
import type { TableState } from "../../table/state.ts";
import { PlayScreen } from "../play/play.tsx";
import { waitForSeat } from "../play/seat-panel.tsx";
import { PastResultsButton } from "../result/details.tsx";
import { ClaimQuestion, MissedAnswer, useSeatNews } from "./announcements.tsx";
import { HostAway, isHostAway } from "./guests/host-away.tsx";
import { hostingTrouble, useLastWord, useSharing } from "./guests/use-sharing.ts";
import { useAccess } from "./use-access.ts";
import { useRecords } from "./use-records.ts";
import type { TableView } from "./view.ts";

const useLobby = lazy(() => import("../lobby/lobby.tsx"));
const useResult = lazy(() => import("../result/result.tsx"));

export async function open(name: string) {
  // On the site the path is itself after a `#`, and so runs on into any other.
  const [code] = name.split("#");
  // Without these a character keeps its smile, which is no reason not to play.
  await loadEndingArt().catch(() => {});
  return <Visit code={code} session={new Session(code, takeFromFragment("pass"))} />;
}

function Visit({ code, session }: { code: string; session: Session }) {
  useLayoutEffect(() => {
    session.open();
    return () => {
      session.close();
      hush();
    };
  }, []);
  const [link, state, message] = [session.link.value, session.state.value, session.case.value];
  const why = link.is === "lost" && (link.bye ? worded(link.bye) : say("page.reconnecting"));
  const isAway = isHostAway(code);
  useBanner(isAway ? null : why || hostingTrouble(code), "icon-wifi");
  useLastWord(code, link.is === "ended" ? link.bye : undefined);
  // A fault in drawing must not stop the game, so each state gets one more try.
  const [faulty, setFaulty] = useState<TableState | null>();
  useErrorBoundary((error) => {
    if (faulty === state) throw error;
    reportError(error);
    setFaulty(state);
  });
  if (link.is === "ended") return <Ended bye={link.bye} />;
  return (
    <>
      {state && message ? (
        <Table key={faulty} session={session} state={state} message={message} />
      ) : (
        <Connecting />
      )}
      {isAway && <HostAway code={code} mayForget={!state} />}
    </>
  );
}

const Connecting = () => (
  <Screen name="waiting" title={say("page.connecting")}>
    <Picture name="guide-think" />
    <h1>{say("page.connecting")}</h1>
  </Screen>
);

interface TableProps {
  session: Session;
  state: TableState;
  message: CaseMessage;
}

function Table({ session, state, message }: TableProps) {
  const looks = useMemo(() => new Looks(named(message)), []);
  const view: TableView = { ...state, looks, session };
  const { shown, latest, unfinished } = state;
  const screen = screenOf(state);
  const [told, setTold] = useState(message.notice);
  useSeatNews(view);
  useAccess(view);
  useSharing(view);
  useEffect(() => scrollTo(0, 0), [screen]);
  useEffect(() => {
    if (latest.is_waiting) waitForSeat(view);
  }, []);
  useLayoutEffect(() => recordMissedGames(latest, message.case), []);
  useLayoutEffect(() => {
    if (state.memory.watched && latest.results.length)
      remember(latest, { results: latest.results });
  }, [latest]);
  const played = unfinished ?? (screen === "result" && state.memory.watched ? shown : null);
  useLayoutEffect(() => {
    if (played) recordGame(played, message.case);
  }, [played?.round]);
  useRecords(view);
  return (
    <>
      <TableScreen view={view} />
      {unfinished && <MissedAnswer view={view} table={unfinished} />}
      <ClaimQuestion key={`${screen} ${shown.round}`} view={view} />
      <LetIn code={shown.code} newcomers={latest.newcomers} />
      {told && (
        <Panel title={say("page.hand-over")} onClose={() => setTold(null)}>
          <p>{worded({ key: message.notice_key ?? "", message: told })}</p>
        </Panel>
      )}
      <PauseCover place={latest.class} />
    </>
  );
}

function TableScreen({ view }: { view: TableView }) {
  const { shown, looks, session } = view;
  const [{ game }, screen] = [shown, screenOf(view)];
  const isOver = !!view.latest.game?.outcome;
  // Each is fetched a screen ahead, but not before the first turn, which must not wait for them.
  const lobby = useLobby(screen !== "play", screen);
  const result = useResult(
    isOver || screen === "result" || (game?.turn ?? 0) > 1,
    `${isOver} ${screen}`,
  );
  if (game && screen === "play") return <PlayScreen key={shown.round} view={{ ...view, game }} />;
  if (game && result.module)
    return <result.module.ResultScreen key={shown.round} view={{ ...view, game }} />;
  if (!game && lobby.module)
    return (
      <lobby.module.Lobby
        table={shown}
        looks={looks}
        canSend={session.canSend}
        command={session.command}
        menu={(close) => <PastResultsButton view={view} onOpen={close} />}
      >
        <Reactions view={view} />
      </lobby.module.Lobby>
    );
  return (game ? result : lobby).failed ? <MissingScript /> : <Connecting />;
}

function Ended({ bye }: { bye: Bye }) {
  useEffect(() => {
    // The server has been upgraded, and has a newer page; but never reload in a loop.
    const [entry] = performance.getEntriesByType("navigation");
    const reloaded = entry instanceof PerformanceNavigationTiming && entry.type === "reload";
    if (bye.error === "protocol" && !(reloaded && performance.now() < 10_000)) location.reload();
  }, []);
  return endsClass(bye.key) ? (
    <ClassEnded refusalKey={bye.key} />
  ) : (
    <Trouble error={new Refusal(bye)} />
  );
}
