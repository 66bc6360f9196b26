// The few things that the page keeps for itself. Where storage is blocked or full, they last for the visit.

type Name =
  | 'sound'
  | 'speed'
  | 'theme'
  | 'language'
  | 'four-color'
  | 'install-hint'
  | 'browser-hint'
  | 'winnable'
  | `last:${string}`;

const unstored = new Map<Name, string>();
const keyOf = (name: Name): string => `clock-solitaire-play:${name}`;

export function recall(name: Name): string | null {
  try {
    return unstored.get(name) ?? localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string): void {
  try {
    localStorage.setItem(keyOf(name), value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
