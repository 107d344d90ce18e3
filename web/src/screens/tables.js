// The owner's list of every table on this server.

/** @import { TableCard } from "../types.js" */
import { backend } from "../host/backend.ts";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/text.ts";
import { go } from "../navigation.ts";
import { button, control } from "../parts/buttons.old.js";
import { confirm, openPanel } from "../parts/dialog.old.js";
import { setScreen, topBar } from "../parts/frame.old.js";
import { report } from "../parts/notice.old.js";
import { openShare } from "../parts/share.tsx";
import { lookAt, tableCard } from "../parts/table-card.js";

/** @param {import("../router.tsx").Visit} visit */
export async function show({ root, signal }) {
  /** @type {{tables: TableCard[]}} */
  const { tables } = await api("GET", "/owner/tables");
  if (signal.aborted) return;
  setScreen(root, "tables", say("page.tables"));
  const list = tables.length
    ? h("ul.tables", null, tables.map(row))
    : h("p", null, say("page.no-tables"));
  root.append(
    topBar(say("page.tables"), () => go("/")),
    h("div.page", null, list),
  );
}

/** @param {TableCard} table */
function row(table) {
  const { code, stage, seats } = table;
  const remove = async () => {
    const words = {
      question: say("page.delete-question", { code }),
      yes: say("page.delete"),
      no: say("page.keep"),
    };
    if (!(await confirm({ ...words, icon: "icon-remove" }))) return;
    api("DELETE", `/owner/tables/${code}`).then(() => go("/tables", { replace: true }), report);
  };
  const people = seats.some(({ bot }) => !bot);
  return h(
    "li",
    null,
    control(
      "table-card",
      { key: `table ${code}` },
      () => go(`/t/${code}`),
      tableCard(table),
      h("span.tag", null, say(`page.stage-${stage}`)),
    ),
    button({
      key: `hand ${code}`,
      label: say("page.hand-over"),
      icon: "icon-key",
      kind: "round",
      disabled: !people,
      onTap: () => handOver(table),
    }),
    button({
      key: `delete ${code}`,
      label: say("page.delete"),
      icon: "icon-remove",
      kind: "round",
      onTap: remove,
    }),
  );
}

/** @param {TableCard} table */
function handOver(table) {
  const panel = openPanel(say("page.hand-over"));
  /** @param {number} seat */
  const makePass = async (seat) => {
    const { path, link } = await api("POST", `/owner/tables/${table.code}/pass`, { seat });
    panel.close();
    // Another browser on this computer can use the pass even while no other device can reach us.
    const heading = !link && h("p.address", null, location.origin + backend.address(path));
    openShare({ title: say("page.hand-over"), how: say("page.hand-over-how"), path, heading });
  };
  const choices = table.seats.map(({ character, name, bot }, seat) => {
    const look = lookAt(table, character);
    const onTap = () => makePass(seat).catch(report);
    return (
      !bot &&
      button({
        key: `seat ${seat}`,
        label: name || look.name,
        icon: look.picture,
        kind: "tile.starter",
        onTap,
      })
    );
  });
  panel.draw(null, () => [
    h("p", null, say("page.hand-over-who")),
    h("div.choices", null, choices),
  ]);
}
