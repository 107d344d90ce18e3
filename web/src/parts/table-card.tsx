// A table in a list: its cover, who sits there, and when it was last played.

import type { TableCard } from "../host/types.ts";
import { language, say, titleOf } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { itemOf } from "../pictures/looks.ts";
import { Cover, Picture } from "../pictures/picture.tsx";
import { Control } from "./buttons.tsx";

export const characterOn = ({ display, characters }: TableCard, character: string) =>
  itemOf(display, "characters", character, characters.indexOf(character));

/** The contents of a `.table-card`. */
export function TableSummary({ table }: { table: TableCard }) {
  const title = table.characters.length ? titleOf(table) : say("server.damaged-title");
  const names = table.seats.flatMap(({ name }) => name ?? []);
  const when = new Date(table.updated * 1000).toLocaleString(language.code, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <>
      <Cover name={table.display.cover} />
      <span class="about">
        <span class="title">{[title, ...names].join(" · ")}</span>
        <span class="faces">
          {table.seats.map(({ character }) => (
            <Picture name={characterOn(table, character).picture} />
          ))}
        </span>
        <small>{when}</small>
      </span>
    </>
  );
}

interface Props {
  table: TableCard;
  icon: string;
  /** For a screen reader: what a tap does. */
  verb?: string;
  path?: string;
}

export const TableButton = ({ table, icon, verb, path = `/t/${table.code}` }: Props) => (
  <Control class="table-card" data-key={`table ${table.code}`} onTap={() => go(path)}>
    {verb && <span class="unseen">{verb}</span>}
    <TableSummary table={table} />
    <Picture name={icon} />
  </Control>
);
