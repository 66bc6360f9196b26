// How the test runner starts each browser engine.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { CHROMIUM_ARGS, findChromium, onPath } from './chromium.js';

function need(packages, ...names) {
  const path = onPath(...names);
  if (!path) throw new Error(`${names[0]} was not found. On Debian: apt-get install ${packages}`);
  return path;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webkit() {
  const packages = 'webkit2gtk-driver xvfb xauth dbus-x11';
  const port = await freePort();
  const command = [
    '-a',
    '-s',
    '-screen 0 1400x1200x24',
    need(packages, 'WebKitWebDriver'),
    '--host=127.0.0.1',
    `--port=${port}`,
  ];
  // With no graphics card, its usual renderer emulates one, and the tests take three times as long.
  const env = { ...process.env, WEBKIT_DISABLE_DMABUF_RENDERER: '1' };
  const driver = spawn(need(packages, 'xvfb-run'), command, { env, detached: true, stdio: 'ignore' });
  process.on('exit', () => process.kill(-driver.pid));
  driver.unref();
  for (
    let tries = 0;
    tries < 100 && !(await fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
    tries++
  ) {
    await sleep(200);
  }
  const binary = execSync('ls /usr/lib/*/webkit2gtk-*/MiniBrowser', { encoding: 'utf8' })
    .trim()
    .split('\n')
    .pop();
  const { webdriverLauncher } = await import('@web/test-runner-webdriver');
  const launcher = webdriverLauncher({
    hostname: '127.0.0.1',
    port,
    logLevel: 'silent',
    capabilities: {
      browserName: 'MiniBrowser',
      'wdio:enforceWebDriverClassic': true,
      'webkitgtk:browserOptions': { binary, args: ['--automation'] },
    },
  });
  // This driver has no viewport command, so its window is made large once.
  const connect = launcher.createDriverManager.bind(launcher);
  launcher.createDriverManager = async () => {
    const manager = await connect();
    await launcher.driver.setWindowSize(1300, 1100);
    return manager;
  };
  return launcher;
}

export const LAUNCHERS = {
  chromium: () =>
    chromeLauncher({
      launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGS },
    }),
  firefox: () =>
    chromeLauncher({
      puppeteer: puppeteerCore,
      launchOptions: {
        browser: 'firefox',
        executablePath: need('firefox-esr', 'firefox-esr', 'firefox'),
      },
    }),
  webkit,
};
