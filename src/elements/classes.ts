/** The names whose values are true, for a `class`. Lit's `classMap` costs more, to keep classes that others have set. */
export const classes = (names: Record<string, unknown>): string =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(' ');
