// A case's link: it starts a new table, with the house rules that its maker chose.

import { newTable } from "../parts/new-table.js";

/** @param {import("../router.js").Visit} visit */
export const show = ({ name }) => newTable(name, { replace: true });
