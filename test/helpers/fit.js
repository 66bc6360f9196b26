// Finds what a reader would see as cut, overlapping, too small or out of the box.
import { findAll, isShown, nameOf, part, text } from './table.js';

export const box = (node) => node.getBoundingClientRect();
const SLACK = 1.5;
export const inside = (a, b) =>
  a.left >= b.left - SLACK &&
  a.right <= b.right + SLACK &&
  a.top >= b.top - SLACK &&
  a.bottom <= b.bottom + SLACK;
export const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

function ancestors(node) {
  return node ? [node, ...ancestors(node.parentElement)] : [];
}

/** Where the ink of each word is, line by line. A font's own box is much taller than its letters. */
function wordsIn(node) {
  const { fontSize, transform } = getComputedStyle(node.parentElement);
  const half = parseFloat(fontSize) * new DOMMatrix(transform).d * 0.35;
  return [...node.data.matchAll(/[^\s\u2068\u2069…-]+/g)].map(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const pieces = [...range.getClientRects()].filter(({ width }) => width > 0.5);
    return pieces.map(({ left, right, top, bottom }) => ({
      left,
      right,
      top: (top + bottom) / 2 - half,
      bottom: (top + bottom) / 2 + half,
    }));
  });
}

const isVisible = (node) => getComputedStyle(node).visibility === 'visible';

const isForTheEye = (node) => ancestors(node).every((each) => getComputedStyle(each).clipPath === 'none');

function allTexts(scope) {
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

function textsIn(scope) {
  // Seeds and names may be shortened, and the board's print is part of its picture.
  const exempt = '[part~="seed"], bdi, [part~="board"], textarea, svg, [inert], table';
  return allTexts(scope).filter(
    ({ data, parentElement }) =>
      data.trim() && isShown(parentElement) && !parentElement.closest(exempt) && isForTheEye(parentElement),
  );
}

function textFaults(node, outer) {
  const words = wordsIn(node);
  const around = ancestors(node.parentElement);
  const scroller = around.findIndex((each) => getComputedStyle(each).overflowY === 'auto');
  const holders = around
    .slice(0, scroller < 0 ? undefined : scroller)
    .filter((each) => each.matches('button, [part]'));
  const faults = [];
  for (const holder of holders)
    if (!words.flat().every((ink) => inside(ink, box(holder)))) faults.push('spills');
  if (scroller < 0 && !words.flat().every((ink) => inside(ink, outer))) faults.push('is outside');
  if (scroller >= 0 && around[scroller].scrollWidth > around[scroller].clientWidth + 1)
    faults.push('scrolls sideways');
  // Only a panel's text is there to be scrolled.
  const { scrollHeight, clientHeight } = around[scroller] ?? {};
  if (scrollHeight > clientHeight + 1 && !around[scroller].matches('[role="group"]')) faults.push('is cut');
  if (
    (scroller < 0 || node.parentElement.closest('button')) &&
    words.some((lines) => lines.some(({ top }) => top - lines[0].top > 5))
  )
    faults.push('breaks in a word');
  return faults.map((fault) => `"${node.data}" ${fault}`);
}

/** A name may be shortened, but it runs on to another line only between words. */
function nameFaults(el) {
  const breaks = ({ children: [first, second] }) =>
    second && box(second).top > box(first).top + 5 && !first.textContent.endsWith(' ');
  return findAll(el, 'bdi')
    .filter((name) => isShown(name) && breaks(name))
    .map((name) => `"${text(name)}" breaks in a word`);
}

/** The result keeps within its rim and off the cards. */
function shapeFaults(el) {
  const faults = [];
  const result = part(el, 'result');
  if (result?.querySelector('slot')) {
    if (clearanceIn(result) < 0) faults.push(`"${text(result)}" crosses its rim`);
    const [own, board] = [box(result), box(part(el, 'board'))];
    // Travellers' result is a band below the cards.
    const isDisc = own.y < board.y + board.height / 2;
    const isRound = /%/.test(getComputedStyle(result).borderTopLeftRadius);
    if (isDisc && (Math.max(own.width, own.height) > board.width * 0.53 || !isRound))
      faults.push(`"${text(result)}" covers the cards`);
  }
  return faults;
}

/** A panel hides a word or a button beside the board whole, or not at all. */
function coverFaults(el) {
  const panel = part(el, 'panel');
  if (!panel) return [];
  const isBeside = (node) =>
    !panel.contains(node) &&
    !node.closest('[data-stage]') &&
    isShown(node) &&
    isVisible(node) &&
    isForTheEye(node);
  const isSliced = (boxes) =>
    boxes.some((own) => overlap(own, box(panel))) && !boxes.every((own) => inside(own, box(panel)));
  const texts = allTexts(el.shadowRoot).filter(
    ({ data, parentElement }) => data.trim() && isBeside(parentElement),
  );
  return [
    ...texts.filter((node) => isSliced(wordsIn(node).flat())).map(({ data }) => `"${data}"`),
    ...findAll(el, 'button, input')
      .filter((node) => isBeside(node) && isSliced([box(node)]))
      .map(nameOf),
  ].map((name) => `${name} is partly covered`);
}

export function faultsOf(el) {
  const outer = box(el);
  const faults = textsIn(el.shadowRoot).flatMap((node) => textFaults(node, outer));
  faults.push(...nameFaults(el), ...shapeFaults(el), ...coverFaults(el));
  // A name's field is as large as the line that it lies over.
  const targets = findAll(el, 'button, input:not([type=text])').filter(
    (node) => isShown(node) && !node.closest('[inert]'),
  );
  for (const node of targets) {
    const own = box(node);
    if (Math.min(own.width, own.height) < 43.9) faults.push(`${nameOf(node)} is small`);
    // A panel's text may scroll, but the controls under More may not.
    if (node.hasAttribute('title') && !inside(own, box(node.closest('[role="group"]') ?? el)))
      faults.push(`${nameOf(node)} is out of view`);
  }
  const blocks = part(el, 'panel')
    ? targets
    : [...targets, ...['board', 'status', 'message', 'banner'].map((name) => part(el, name))].filter(
        (node) => node && isShown(node),
      );
  blocks.forEach((node, at) => {
    if (!node.closest('[role="group"]') && !inside(box(node), outer))
      faults.push(`${node.getAttribute('part')} is outside`);
    for (const other of blocks.slice(at + 1))
      if (overlap(box(node), box(other)))
        faults.push(`${node.getAttribute('part')} overlaps ${other.getAttribute('part')}`);
  });
  return [...new Set(faults)];
}

/** Whether something round a box leaves part of it, or of its outline, unpainted. */
export function isClipped(node) {
  const clips = (each) => {
    const { contain, overflow } = getComputedStyle(each);
    return /paint|strict|content/.test(contain) || overflow !== 'visible';
  };
  const { x, y, width, height } = box(node);
  const ring = parseFloat(getComputedStyle(node).outlineWidth);
  const painted = new DOMRect(x - ring, y - ring, width + 2 * ring, height + 2 * ring);
  return ancestors(node.parentElement).some((each) => clips(each) && !inside(painted, box(each)));
}

/** Does to an element what a reader's settings would: their font size, and WCAG's text spacing. */
export function setType(el, { size = 16, spaced = false }) {
  const spacing =
    'line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important';
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:host > * { font-size: ${size}px !important } ${spaced ? `* { ${spacing} }` : ''}`);
  el.shadowRoot.adoptedStyleSheets = [...el.shadowRoot.adoptedStyleSheets, sheet];
}

/** The least distance from a rounded box's words to its border. Letters fill about the middle half of a line. */
export function clearanceIn(node) {
  const { x, y, width, height } = box(node);
  const corner = getComputedStyle(node).borderTopLeftRadius;
  const radius = Math.min(corner === '50%' ? Infinity : parseFloat(corner), width / 2, height / 2);
  const pastCurve = (at, start, length) =>
    Math.max(0, Math.abs(at - start - length / 2) - length / 2 + radius);
  const [walker, range, reaches] = [document.createTreeWalker(node, NodeFilter.SHOW_TEXT), new Range(), []];
  while (walker.nextNode()) {
    range.selectNodeContents(walker.currentNode);
    for (const line of [...range.getClientRects()].filter((line) => line.width))
      for (const across of [line.left, line.right])
        for (const down of [line.top + line.height / 4, line.bottom - line.height / 4])
          reaches.push(Math.hypot(pastCurve(across, x, width), pastCurve(down, y, height)));
  }
  if (!reaches.length) throw new Error('The box holds no words.');
  return radius - node.clientLeft - Math.max(...reaches);
}
