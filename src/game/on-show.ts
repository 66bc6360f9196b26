import type { ViewState } from './view-state.js';

/** Milliseconds for which a new meaning is on show before it begins: as long as a double tap can take. */
export const MOMENT = 500;

/** What a tap on each place would mean. */
const MEANINGS = {
  board: ({ panel, tap }: ViewState): unknown => panel ?? tap,
  main: ({ offers }: ViewState): unknown => offers.main?.label,
  shade: ({ panel }: ViewState): unknown => panel,
};
export type Place = keyof typeof MEANINGS;

/** What the player can see, which may lag behind the game, and since when each place has meant what it does. */
export class OnShow {
  view?: ViewState;
  readonly #now: () => number;
  readonly #since: Partial<Record<Place, number>> = {};

  constructor(now: () => number) {
    this.#now = now;
  }

  drawn(view: ViewState): void {
    for (const place of Object.keys(MEANINGS) as Place[]) if (!this.#agrees(place, view)) this.renew(place);
    this.view = view;
  }

  /** A place has taken on another meaning just now. */
  renew(place: Place): void {
    this.#since[place] = this.#now();
  }

  /** Whether the player has had a moment to see what a place means in the game's `latest` state. */
  isKnown(place: Place, latest: ViewState): boolean {
    return this.#agrees(place, latest) && this.#now() - (this.#since[place] ?? -MOMENT) >= MOMENT;
  }

  #agrees(place: Place, view: ViewState): boolean {
    return MEANINGS[place](view) === MEANINGS[place](this.view ?? view);
  }
}
