// Presses real keys or buttons on a page, and prints what Orca says. docs/CONTRIBUTING.md has the steps and the packages.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, findChromium, onPath } from '../../.config/chromium.js';
import { serve } from '../../.config/serve.js';
import { pressAsReader } from './desktop.js';
import { startVoice } from './voice.js';

const PROGRAMS = ['orca', 'xvfb-run', 'xauth', 'dbus-run-session', 'openbox', 'xdotool'];
const USAGE =
  'Give a page and steps, as in: npm run listen -- "dist/embed.html?seed=42" Return 0.3s Returnx9';
/** Orca's own echo of each key, and its reading of a page that has loaded, would bury the game's words. */
const SETTINGS = {
  general: { enableKeyEcho: false, sayAllOnLoad: false, enableSound: false },
  profiles: { default: { profile: ['Default', 'default'] } },
  pronunciations: {},
  keybindings: {},
};

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs this file again on a display, a bus and a home of its own, so that the real desktop gets no keys. */
function runApart() {
  const missing = PROGRAMS.filter((program) => !onPath(program));
  if (missing.length) fail(`Listening needs ${missing.join(', ')}. See docs/CONTRIBUTING.md.`);
  const home = mkdtempSync(join(tmpdir(), 'listen-'));
  const env = {
    PATH: process.env.PATH,
    CHROME_PATH: findChromium(),
    LISTEN_HOME: home,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    ACCESSIBILITY_ENABLED: '1',
    SPEECHD_ADDRESS: `unix_socket:${home}/voice`,
  };
  const command = ['-a', '-s', '-screen 0 1200x1000x24', 'dbus-run-session', '--', ...process.argv];
  // The bus and its services chatter on both of the usual streams, so the transcript has one of its own.
  const { status } = spawnSync('xvfb-run', command, {
    env,
    stdio: ['ignore', 'ignore', 'ignore', 'ignore', 1],
  });
  rmSync(home, { recursive: true, force: true });
  process.exit(status ?? 1);
}

const print = (line) => writeSync(4, `${line}\n`);

const hears = (voice, words, otherwise) =>
  new Promise((resolve, reject) => {
    voice.on('said', (text) => words.test(text) && resolve());
    setTimeout(() => reject(new Error(otherwise)), 60_000);
  });

async function play(steps, voice) {
  let gap = 1500;
  let pressed = performance.now();
  voice.on('said', (text) => print(`  +${((performance.now() - pressed) / 1000).toFixed(1)} s  ${text}`));
  for (const step of steps) {
    if (/^[\d.]+s$/.test(step)) {
      gap = parseFloat(step) * 1000;
      continue;
    }
    const [, key, times = 1] = /^(.+?)(?:x(\d+))?$/.exec(step);
    for (let press = 0; press < times; press++) {
      print(key);
      if (key.startsWith('click:')) await pressAsReader(key.slice('click:'.length));
      else execFileSync('xdotool', ['key', key]);
      pressed = performance.now();
      await sleep(gap);
    }
  }
  await sleep(2000);
}

async function listen(home, path, steps) {
  const voice = new EventEmitter();
  await startVoice(join(home, 'voice'), (text) => text && voice.emit('said', text));
  writeFileSync(join(home, 'user-settings.conf'), JSON.stringify(SETTINGS));
  const programs = [spawn('openbox', { stdio: 'ignore' }), spawn('orca', ['-u', home], { stdio: 'ignore' })];
  process.on('exit', () => programs.forEach((program) => program.kill('SIGKILL')));
  await hears(voice, /./, 'Orca did not start. It refuses to while another Orca of yours is running.');
  const { url } = await serve();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    headless: false,
    args: [...CHROMIUM_ARGS, '--force-renderer-accessibility', '--start-maximized'],
  });
  const page = await browser.newPage({ viewport: null });
  const loaded = hears(voice, /Finished loading/, 'Orca did not notice the page.');
  const response = await page.goto(`${url}/${path}`);
  if (!response.ok()) throw new Error(`There is no page "${path}".`);
  // Otherwise the keys would go to the address bar.
  await page.bringToFront();
  await loaded;
  await sleep(2000);
  await play(steps, voice);
  await browser.close();
}

const [path, ...steps] = process.argv.slice(2);
if (!steps.length) fail(USAGE);
if (!process.env.LISTEN_HOME) runApart();
try {
  await listen(process.env.LISTEN_HOME, path, steps);
  process.exit(0);
} catch (error) {
  print(error.message);
  process.exit(1);
}
