const isObject = (value) => value !== null && typeof value === 'object';
const quote = (value) => JSON.stringify(value)?.slice(0, 200) ?? 'missing';

/** Where `now` first fails to hold what `was` held, or undefined. An object may gain fields, but a list keeps its length. */
export function difference(was, now, path = []) {
  const at = path.join('.') || 'it';
  // At three cards a second, the releases themselves round a beat's end to either of two milliseconds.
  if (path.at(-1) === 'elapsed' && Number.isInteger(now) && Math.abs(was - now) <= 1) return undefined;
  if (!isObject(was) || !isObject(now) || Array.isArray(was) !== Array.isArray(now))
    return Object.is(was, now) ? undefined : `${at} was ${quote(was)}, and is ${quote(now)}`;
  for (const key of Object.keys(was)) {
    const found = difference(was[key], now[key], [...path, key]);
    if (found) return found;
  }
  if (Array.isArray(was) && was.length !== now.length)
    return `${at} had ${was.length} items, and has ${now.length}`;
}
