// Starts and stops a run, which a worker plays.
import type { Simulation } from 'clock-solitaire/engine';
import { byId } from '../dom.js';
import { drawLengths, drawRate } from './figures.js';
import { startPicture } from './picture.js';
import { count, gameOf, progressOf, resultOf } from './words.js';
import type { Run } from './worker.js';

const form = byId<HTMLFormElement>('run');
let worker: Worker | undefined;
let run: Run;
let reports: Simulation[] = [];
let frame = 0;

function draw(): void {
  const latest = reports.at(-1);
  const played = latest?.games ?? 0;
  byId<HTMLProgressElement>('progress').value = played / run.games;
  byId('played').textContent = progressOf(run, played);
  byId('cancel').setAttribute('aria-disabled', `${!worker}`);
  drawRate(reports, run.games);
  drawLengths(latest);
}

function stop(how: string): void {
  if (!worker) return;
  worker.terminate();
  worker = undefined;
  byId('summary').textContent = resultOf(how, run, reports.at(-1));
  draw();
}

function start(): void {
  const asked = new FormData(form);
  run = { games: Number(asked.get('games')), variant: asked.get('variant') as Run['variant'] };
  reports = [];
  worker?.terminate();
  worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => stop('The run failed'));
  worker.addEventListener('message', ({ data, target }: MessageEvent<Simulation>) => {
    if (target !== worker) return;
    reports.push(data);
    cancelAnimationFrame(frame);
    if (data.games === run.games) stop('Finished');
    else frame = requestAnimationFrame(draw);
  });
  worker.postMessage(run);
  byId('summary').textContent = `Playing ${count(run.games)} games of ${gameOf(run)}…`;
  draw();
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  start();
});
// The figures are always those of the choices above them.
form.addEventListener('change', start);
byId('cancel').addEventListener('click', () => stop('Cancelled'));

startPicture();
start();
