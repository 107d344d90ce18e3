// What the lobby's parts share.

import type { SeatChoices, SeatView, TableMessage } from "../../host/types.ts";
import { changeChild, children } from "../../lib/children.ts";
import { report } from "../../parts/notice.tsx";
import { nameWithoutRecord } from "../../parts/play-case.ts";
import type { Looks } from "../../pictures/looks.ts";
import type { TableCommand } from "../../table/commands.ts";

export type SendCommand = (command: TableCommand) => Promise<unknown>;

export interface LobbyProps {
  table: TableMessage;
  looks: Looks;
  command: SendCommand;
}

/** A child's new name, help or character stays with her. */
export async function changeSeat(command: SendCommand, seat: SeatView, to: SeatChoices) {
  await command({ do: "change", character: seat.character, to });
  if (!seat.child || !Object.hasOwn(children(), seat.child)) return;
  const { name, step, character: face } = to;
  if (name === undefined && !step && !face) return;
  if (name !== undefined) nameWithoutRecord.write("");
  const help = step && step < seat.step ? { more_help: step } : { step };
  await changeChild(seat.child, { name, face, ...help }).catch(report);
}
