import assert from 'node:assert/strict';

export const assertWithin = (value, least, most) =>
  assert.ok(value >= least && value <= most, `${value} is not from ${least} to ${most}`);

export const assertNear = (value, wanted, slack) =>
  assert.ok(Math.abs(value - wanted) <= slack, `${value} is not within ${slack} of ${wanted}`);

/** The object has these fields, and may have more. */
export const assertHas = (object, fields) => assert.deepEqual(object, { ...object, ...fields });
