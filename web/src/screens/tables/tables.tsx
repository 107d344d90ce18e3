// The owner's list of every table on this server.

import { useState } from "preact/hooks";
import { api } from "../../host/api.ts";
import { backend } from "../../host/backend.ts";
import type { TableCard } from "../../host/types.ts";
import { say } from "../../lib/text.ts";
import { go } from "../../navigation.ts";
import { Button, Control } from "../../parts/buttons.tsx";
import { confirm } from "../../parts/confirm.tsx";
import { Panel } from "../../parts/dialog.tsx";
import { Screen, TopBar } from "../../parts/frame.tsx";
import { report } from "../../parts/notice.tsx";
import { Address, openShare } from "../../parts/share.tsx";
import { characterOn, TableSummary } from "../../parts/table-card.tsx";

export const open = async () => <Tables all={(await api("GET /api/owner/tables")).tables} />;

function Tables({ all }: { all: TableCard[] }) {
  const [tables, setTables] = useState(all);
  const [handing, setHanding] = useState<TableCard | null>(null);
  const remove = async (table: TableCard) => {
    const pictures = table.seats
      .slice(0, 2)
      .map(({ character }) => characterOn(table, character).picture);
    const words = { question: say("page.delete-question"), yes: say("page.delete") };
    if (!(await confirm({ ...words, no: say("page.keep"), icon: "icon-remove", pictures }))) return;
    await api("DELETE /api/owner/tables/*", table.code);
    setTables((before) => before.filter((it) => it !== table));
  };
  return (
    <Screen name="tables" title={say("page.tables")}>
      <TopBar title={say("page.tables")} />
      <div class="page">
        {!tables.length && <p>{say("page.no-tables")}</p>}
        <ul class="tables">
          {tables.map((table) => (
            <li key={table.code}>
              <Control
                class="table-card"
                data-key={`table ${table.code}`}
                onTap={() => go(`/t/${table.code}`)}
              >
                <TableSummary table={table} />
                <span class="tag">{say(`page.stage-${table.stage}`)}</span>
              </Control>
              <Button
                data-key={`hand ${table.code}`}
                label={say("page.hand-over")}
                icon="icon-key"
                class="round"
                disabled={table.seats.every(({ bot }) => bot)}
                onTap={() => setHanding(table)}
              />
              <Button
                data-key={`delete ${table.code}`}
                label={say("page.delete")}
                icon="icon-remove"
                class="round"
                onTap={() => remove(table).catch(report)}
              />
            </li>
          ))}
        </ul>
      </div>
      {handing && <HandOver table={handing} onClose={() => setHanding(null)} />}
    </Screen>
  );
}

function HandOver({ table, onClose }: { table: TableCard; onClose: () => void }) {
  const title = say("page.hand-over");
  const makePass = async (seat: number) => {
    const { path } = await api("POST /api/owner/tables/*/pass", table.code, { seat });
    // Another browser on this computer can use the pass even while no other device can reach us.
    const meanwhile = <Address link={location.origin + backend.address(path)} />;
    onClose();
    openShare({ title, how: say("page.hand-over-how"), path, meanwhile, forGrownUps: true });
  };
  return (
    <Panel title={title} forGrownUps onClose={onClose}>
      <p>{say("page.hand-over-who")}</p>
      <div class="choices">
        {table.seats.map(
          ({ character, name, bot }, seat) =>
            !bot && (
              <Button
                data-key={`seat ${seat}`}
                label={name || characterOn(table, character).name}
                icon={characterOn(table, character).picture}
                class="tile starter"
                onTap={() => makePass(seat).catch(report)}
              />
            ),
        )}
      </div>
    </Panel>
  );
}
