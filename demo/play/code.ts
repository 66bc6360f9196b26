// A record as a code for a link: deflated, which adds a checksum, and in base64url.
// It stands in the link's fragment, which a browser sends to no server.
import { MAX_BYTES } from '../../src/storage/backup.js';

/** Some chats end a link after 301 letters of base64, so this stands between its pieces. */
const JOINT = '.-';
/** After a link whose lines are broken. One in a single piece may have any number. */
const MOST_WORDS_AFTER = 50;

const through = (bytes: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

export async function linkWith(record: object): Promise<string> {
  const bytes = await through(JSON.stringify(record), new CompressionStream('deflate')).arrayBuffer();
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  const code = base64
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')
    .match(/.{1,250}/g)!
    .join(JOINT);
  return new URL(`./${fragmentOf(code)}`, location.href).href;
}

export const fragmentOf = (code?: string): string => (code === undefined ? '' : `#days=${code}`);

export const codeIn = (link: string): string | undefined => link.split('#days=')[1];

async function inflated(pieces: string[]): Promise<string> {
  const code = pieces
    .join('')
    .replaceAll(JOINT, '')
    .replace(/[^\w-][^]*/, '');
  const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
    byte.charCodeAt(0),
  );
  return through(bytes, new DecompressionStream('deflate')).text();
}

/** The record's text, from a link or its code alone. Throws a RangeError if it is too long, and another if damaged. */
export async function recordIn(text: string): Promise<string> {
  // The code of the largest record is shorter than the record.
  if (text.length > MAX_BYTES) throw new RangeError('The code is too long.');
  // A letter may have broken the lines, or put a bracket, a full stop or more words after it. Only the checksum can tell.
  const pieces = text
    .split(/#\s*d\s*a\s*y\s*s\s*=/)
    .at(-1)!
    .trim()
    .split(/\s+/);
  const ends = pieces
    .map((_, at) => at + 1)
    .filter((end) => end === 1 || end > pieces.length - MOST_WORDS_AFTER);
  const record = await Promise.any(ends.map((end) => inflated(pieces.slice(0, end))));
  if (record.length > MAX_BYTES) throw new RangeError('The record is too long.');
  return record;
}
