import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const APT = 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium';
const DOWNLOAD = `npx --yes @puppeteer/browsers@2 install chrome@stable --format "{{path}}" --path "${resolve('node_modules/.cache')}"`;
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '/', 'Google/Chrome/Application/chrome.exe'),
  ),
];
const isRoot = process.getuid?.() === 0;

const DISABLED_FEATURES = [
  // Each window would load its address bar's pop-ups as pages, which doubles the cost of a test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's, so it repeats those that hold up input, change pages or use the network.
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
  'DialMediaRouteProvider',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
  'Translate',
];

export const CHROMIUM_ARGS = [
  `--disable-features=${DISABLED_FEATURES}`,
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Chromium will not start as root with its sandbox.
  ...(isRoot ? ['--no-sandbox'] : []),
];

export const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const installed = () =>
  onPath('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser') ??
  USUAL_PLACES.find(existsSync);

function fetchOne() {
  if (isRoot && onPath('apt-get')) {
    console.log('No Chrome or Chromium was found, so Debian’s chromium package is being installed.');
    execSync(APT, { stdio: 'inherit' });
    return installed();
  }
  console.log(
    'No Chrome or Chromium was found, so Chrome for Testing is being fetched into node_modules/.cache.',
  );
  return execSync(DOWNLOAD, { encoding: 'utf8' }).trim().split('\n').pop();
}

/** The path of Chrome or Chromium. With none on the machine, it gets one or says how to. */
export function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH is "${chosen}", but there is no such file.`);
  let path = chosen || installed();
  try {
    path ??= fetchOne();
  } catch {
    // Explained below.
  }
  if (path && existsSync(path)) return path;
  throw new Error(
    `A browser could not be fetched. Run "sudo apt-get install chromium", or set CHROME_PATH to the output of: ${DOWNLOAD}`,
  );
}
