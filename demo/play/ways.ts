// The ways of playing, and which of them an address asks for.
import { readAddress, readAttribute } from '../../src/embed/address.js';
import { isDate, today } from './dates.js';

export type WayName = 'classic' | 'place' | 'race' | 'watch' | 'sundial' | 'travellers';

interface Way {
  /** A path on a 24 by 24 grid. */
  icon: string;
  attributes: Record<string, string>;
}

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';

export const WAYS: Record<WayName, Way> = {
  classic: { icon: `${RING}M12 7v5l3 2`, attributes: {} },
  place: {
    icon: 'M4 4h8v11H4zM16 8q4 1 3.5 9M17 15l2.5 3 2.5-3M8 20h7',
    attributes: { mode: 'place', timer: '' },
  },
  race: {
    icon: 'M7 3h10M7 21h10M8 3c0 8 8 10 8 18M16 3c0 8-8 10-8 18',
    attributes: { mode: 'place', timer: '60', winnable: '' },
  },
  watch: {
    icon: 'M12 7a7 7 0 1 0 0 14 7 7 0 0 0 0-14V3M10 3h4M12 14l2-3',
    attributes: { variant: 'watch' },
  },
  sundial: {
    icon: 'M7 17a5 5 0 0 1 10 0M3 17h18M12 5v3M5 9l2 2M19 9l-2 2',
    attributes: { variant: 'sundial' },
  },
  travellers: {
    icon: 'M3 5h4v5H3zM10 5h4v5h-4zM17 5h4v5h-4zM3 14h4v5H3zM10 14h4v5h-4zM17 14h4v5h-4z',
    attributes: { variant: 'travellers' },
  },
};

/** The day's race, as `way` names it. */
export const DAILY_RACE = 'daily-race';
export const RACE_ICON = 'M6 21V4M6 5h12l-2.5 4 2.5 4H6';

export const PLAYERS = [2, 3, 4, 5, 6];

/** What goes on the table. */
export interface Choice {
  way: WayName | 'daily' | typeof DAILY_RACE | 'match';
  /** The query of its address, without a deal. */
  query: Record<string, string>;
  /** A seed or a date. Today's game has none, so that its address moves on with it. */
  deal: string;
  attributes: Record<string, string>;
  /** What the address held that means nothing here, as `name=value`. */
  unknown: string[];
}

export const isWay = (name: string): name is WayName => Object.hasOwn(WAYS, name);

interface Request {
  way?: WayName | typeof DAILY_RACE;
  players?: string;
  deal?: string;
  unknown: string[];
}

/** A way by its own name, or by any that `variant` takes. */
function wayNamed(text: string): Request['way'] {
  const name = text.toLowerCase();
  if (isWay(name) || name === DAILY_RACE) return name;
  const { value, refused } = readAttribute('variant', name)!;
  if (!name || refused) return undefined;
  return value === 'clock' ? 'classic' : (value as WayName);
}

/** In the attribute's own form, unless it would be refused. */
function normalForm(attribute: string, text: string): string | undefined {
  const { value, refused } = readAttribute(attribute, text)!;
  return text && (!refused || refused.kept) ? `${value}` : undefined;
}

/** What an address asks for. A link made by hand may call the deal by the name of an attribute. */
function requestIn(href: string): Request {
  const { values, unknown } = readAddress(href, ['way', 'players', 'deal', 'seed', 'day']);
  const textOf = (name: string): string => values.get(name)?.trim() ?? '';
  function read<T>(name: string, reader: (text: string) => T | undefined): T | undefined {
    const value = reader(textOf(name));
    if (textOf(name) && !value) unknown.push(`${name}=${textOf(name)}`);
    return value;
  }
  const asSeed = (text: string): string | undefined => normalForm('seed', text);
  const asDay = (text: string): string | undefined => normalForm('day', text);
  const players = read('players', (text) => normalForm('players', text));
  const way = read('way', wayNamed);
  if (way === DAILY_RACE && !players) {
    // Share gives the race's seed, which is its date and what `winnable` has added.
    const [deal, day] = ['deal', 'day'].map((name) =>
      read(name, (text) => asDay(text.replace(/\/w\d+$/, ''))),
    );
    return { way, deal: deal ?? day, unknown };
  }
  // Beside a way or a match, a deal is a seed, which stays as it was typed.
  const deal = read('deal', (text) => (way || players ? undefined : asDay(text)) ?? asSeed(text));
  const [seed, day] = [read('seed', asSeed), read('day', asDay) ?? asSeed(textOf('day'))];
  return { way, players, deal: deal ?? seed ?? day, unknown };
}

export const namesDeal = (href: string): boolean => requestIn(href).deal !== undefined;

/** An address is `?way=watch` or `?players=3`, or neither for the day's game. `deal` adds a seed or a date. */
export function choiceAt(href: string): Choice {
  const { way, players, deal, unknown } = requestIn(href);
  const choose = (way: Choice['way'], query: Choice['query'], attributes: Choice['attributes']): Choice => ({
    way,
    query,
    deal: attributes.seed ?? attributes.day ?? '',
    unknown,
    attributes: {
      ...attributes,
      // A name for each way, so that each has its own game and statistics. The days have one between them.
      persist: `play-${way === DAILY_RACE ? 'daily' : way}`,
      'share-url': `?${new URLSearchParams({ ...query, deal: '' })}{seed}`,
    },
  });
  const seeded: Choice['attributes'] = deal ? { seed: deal } : {};
  if (players) return choose('match', { players }, { players, rounds: '3', ...seeded });
  if (way === DAILY_RACE) return choose(way, { way }, deal && deal !== today() ? { day: deal } : {});
  if (way) return choose(way, { way }, { ...WAYS[way].attributes, ...seeded });
  if (!deal || deal === today()) return choose('daily', {}, {});
  if (isDate(deal)) return choose('daily', {}, { day: deal });
  return { ...choose('classic', { way: 'classic' }, seeded), query: {} };
}

export function addressOf({ query, deal }: Choice): string {
  const address = new URL('./', location.href);
  address.search = `${new URLSearchParams({ ...query, ...(deal && { deal }) })}`;
  return address.href;
}
