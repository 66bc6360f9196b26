// The game plays on with the default for a value that it refuses, so a test could pass without trying what it says.
const heard = [];
let isAsked = false;

/** Takes any line of a console. */
export function noteRefusal(message) {
  if (/ is not accepted\./.test(message)) heard.push(message);
}

/** The test that is running gives a bad value on purpose. */
export function expectRefusals() {
  isAsked = true;
}

/** As a test ends: an error, if it had a value refused and did not ask for that. */
export function unaskedRefusal() {
  const messages = [...new Set(heard.splice(0))];
  const isFault = messages.length && !isAsked;
  isAsked = false;
  return isFault ? new Error(`Mend this value, or call expectRefusals(): ${messages.join('\n')}`) : undefined;
}
