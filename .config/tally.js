// A reporter for node:test that writes the counts in the same form as the browser runs.
import { writeFileSync } from 'node:fs';

export default async function* tally(events) {
  const counts = { 'test:pass': 0, 'test:fail': 0 };
  for await (const { type, data } of events) {
    if (type in counts && data.details.type !== 'suite' && !data.skip) counts[type]++;
  }
  writeFileSync(process.env.TALLY, JSON.stringify(Object.values(counts)));
  yield '';
}
