// The colours that a case can name, and those of the two kinds of clue.

export const COLOURS = {
  red: "#e5484d",
  yellow: "#f6c445",
  green: "#4cae6a",
  blue: "#3d84d6",
  purple: "#8a56b8",
  pink: "#f28fb8",
  orange: "#f58b3c",
  brown: "#9a6238",
  white: "#e9e4dc",
};

export const CLUE_COLOURS = { yellow: "#f9cf4f", white: "#ffffff" };
