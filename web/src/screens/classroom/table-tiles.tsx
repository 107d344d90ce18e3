// A tile for each table of a class, and how many are done or stuck.

import type { ClassTableStanding } from "../../host/types.ts";
import { classes } from "../../lib/classes.ts";
import { say } from "../../lib/text.ts";
import { Control } from "../../parts/buttons.tsx";
import { Picture } from "../../pictures/picture.tsx";

export const STATUS_PICTURES: Record<ClassTableStanding["status"], string> = {
  playing: "icon-magnifier",
  sure: "icon-hint",
  finishing: "icon-pencil",
  done: "icon-trophy",
  away: "icon-moon",
  idle: "icon-hourglass",
  guessing: "icon-question",
};
/** With more tables than this the tiles are smaller, so that thirty fit on a projector. */
const ROOMY = 12;

export function Tally({ tables }: { tables: ClassTableStanding[] }) {
  const counts = {
    tables: tables.length,
    stuck: tables.filter(({ stuck }) => stuck).length,
    solved: tables.filter(({ solved }) => solved).length,
  };
  return (
    <p class="tally" role="status">
      {Object.entries(counts).map(
        ([what, count]) =>
          count > 0 && <span data-kind={what}>{say(`class.count-${what}`, { count })}</span>,
      )}
    </p>
  );
}

interface TilesProps {
  tables: ClassTableStanding[];
  onOpen: (code: string) => void;
}

export const Tiles = ({ tables, onOpen }: TilesProps) => (
  <div class={classes("tiles", tables.length > ROOMY && "many")}>
    {tables.map(({ code, number, status, stuck, solved, notepads }) => (
      <Control
        key={number}
        class="table-tile"
        data-key={`table ${number}`}
        data-kind={stuck ? "stuck" : solved ? "solved" : undefined}
        data-status={status}
        title={say("class.table", { number })}
        onTap={() => onOpen(code)}
      >
        <strong>{number}</strong>
        <Picture name={STATUS_PICTURES[status]} />
        <span>{say(`class.is-${status}`)}</span>
        <span class="bars">
          {notepads.map(({ progress }) => (
            <i style={{ "--part": progress }} />
          ))}
        </span>
        {solved && status !== "done" && <Picture name="icon-trophy" class="badge" />}
      </Control>
    ))}
    {!tables.length && (
      <p class="nobody">
        <Picture name="guide" />
        {say("class.nobody")}
      </p>
    )}
  </div>
);
