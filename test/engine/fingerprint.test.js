import { expect } from '@open-wc/testing';
import { bytesOf, fingerprint } from '../../src/storage/fields.ts';

describe('stored text', () => {
  it('keeps the fingerprints that released versions stored', () => {
    for (const [text, stored] of [
      ['42', '2fcyaspn'],
      ['café ♣', 'oe9rc4ey'],
      ['🂡 100%', 'ke8wnpkh'],
      ['a\ude00\ud83db', 'bqmrwdqu'],
      ['', '8wudnxmu'],
    ])
      expect(fingerprint(text)).to.equal(stored);
  });

  it('is measured in bytes of UTF-8', () => expect(bytesOf('aé♣🂡')).to.equal(2 + 1 + 2 + 3 + 4));
});
