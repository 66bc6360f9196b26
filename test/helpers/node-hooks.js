// Loaded before each *.node.js file.
import { afterEach } from 'node:test';
import { unaskedRefusal } from './refusals.js';

afterEach(() => {
  const error = unaskedRefusal();
  if (error) throw error;
});
