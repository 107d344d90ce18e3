// How large to print a board, and how to share it among leaves.

/** A space must hold a pawn with room for fingers, and need not be larger than this. */
const [LEAST_CELL, MOST_CELL] = [34, 44];

/**
 * The fewest leaves that will do, upright or on their side, with the largest cell that they allow.
 * @param rows The board's size, in cells.
 * @param height The room on one leaf.
 */
export function tiling(columns: number, rows: number, width: number, height: number) {
  const [upright, turned] = [false, true].map((sideways) => {
    const [wide, high] = sideways ? [rows, columns] : [columns, rows];
    const across = Math.ceil((wide * LEAST_CELL) / width);
    const down = Math.ceil((high * LEAST_CELL) / height);
    const cell = Math.min(MOST_CELL, (across * width) / wide, (down * height) / high);
    const tile = [(wide * cell) / across, (high * cell) / down];
    return { sideways, across, down, cell, tile };
  });
  return turned.across * turned.down < upright.across * upright.down ? turned : upright;
}
