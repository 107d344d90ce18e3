/** A `class` attribute, from those names that apply. */
export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");
