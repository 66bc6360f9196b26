// A display and a bus of their own, on which a browser shows its accessibility tree to other programs.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

/** Presses a button through AT-SPI. Debian's python3-pyatspi is for the system's own Python. */
export const pressAsReader = (name, env = process.env) =>
  promisify(execFile)('/usr/bin/python3', ['test/listen/press.py', name], { env });

export async function startDesktop() {
  const tell = 'console.log(JSON.stringify(process.env)); process.stdin.resume()';
  const session = spawn('xvfb-run', ['-a', 'dbus-run-session', '--', process.execPath, '-e', tell], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const [told] = await once(session.stdout, 'data');
  const env = { ...JSON.parse(told), ACCESSIBILITY_ENABLED: '1', GSETTINGS_BACKEND: 'memory' };
  return { env, close: () => (session.stdin.end(), session.stdout.destroy()) };
}
