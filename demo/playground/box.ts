// The box round the game: its handle, and the scale that fits a large one on the stage.
import { byId } from '../dom.js';
import { LARGEST, SMALL, SMALLEST } from './fields.js';
import type { Change, Settings } from './settings.js';

const STEP = 10;
const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

const [room, box, handle] = ['room', 'box', 'handle'].map((id) => byId(id));
const main = document.querySelector('main')!;

function length(pixels: number, most: number): string {
  const least = box.querySelector("[layout='board']") ? SMALLEST : SMALL;
  return `${Math.round(Math.max(least, Math.min(pixels, most)))}`;
}

function fit(): void {
  const { offsetWidth: width, offsetHeight: height } = box;
  const playable = SMALL / Math.min(width, height);
  const scale = Math.min(1, room.clientWidth / width, Math.max(room.clientHeight / height, playable));
  box.style.setProperty('--scale', `${scale}`);
  room.style.setProperty('--shown-height', `${height * scale}px`);
  const shown = scale < 0.995 ? `, shown at ${Math.round(scale * 100)}%` : '';
  byId('measure').textContent = `${width} × ${height}${shown}`;
}

/** Tells the styles how tall a box of a chosen size is at the stage's width, so that a phone can make room. */
function makeRoom(): void {
  const chosen = box.querySelector("[style*='width'], [style*='height']");
  const height = chosen ? box.offsetHeight * Math.min(1, room.clientWidth / box.offsetWidth) : 0;
  main.style.setProperty('--box-height', `${height}px`);
  main.classList.toggle('tall', height > document.documentElement.clientHeight / 2);
}

/** `preview` follows a drag, and `change` has the size that it ends with. */
export function watchBox(preview: Change, change: Change): void {
  let grip: { x: number; y: number; from: DOMRect; size?: Settings } | undefined;
  const observer = new ResizeObserver(() => {
    fit();
    // An observer may not resize what it watches, and the stage must not move under a drag.
    if (!grip) requestAnimationFrame(makeRoom);
  });
  observer.observe(room);
  observer.observe(box);

  handle.addEventListener('pointerdown', ({ pointerId, clientX, clientY, button }) => {
    if (button) return;
    handle.setPointerCapture(pointerId);
    grip = { x: clientX, y: clientY, from: box.getBoundingClientRect() };
  });
  handle.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (!grip) return;
    // The box is centred, so it grows on both sides.
    grip.size = {
      width: length(grip.from.width + 2 * (clientX - grip.x), room.clientWidth),
      height: length(grip.from.height + 2 * (clientY - grip.y), room.clientHeight),
    };
    preview(grip.size);
  });
  handle.addEventListener('lostpointercapture', () => {
    if (grip?.size) change(grip.size);
    grip = undefined;
    makeRoom();
  });

  handle.addEventListener('keydown', (event) => {
    if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    preview({
      width: length(box.offsetWidth + across, LARGEST),
      height: length(box.offsetHeight + down, LARGEST),
    });
  });
  handle.addEventListener('keyup', ({ key }) => ARROWS[key] && change({}));
}
