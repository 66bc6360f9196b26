// The built element on a clock that moves only when told to: its timers and its animations alike.
function stopTime() {
  let [now, lastId] = [0, 1e6];
  const timers = new Map();
  const began = new WeakMap();
  performance.now = () => now;
  window.setTimeout = (wake, delay = 0) => (timers.set(++lastId, { wake, at: now + delay }), lastId);
  window.clearTimeout = (id) => timers.delete(id);

  const animations = () => window.game.shadowRoot.getAnimations();
  const endOf = (animation) => began.get(animation) + animation.effect.getComputedTiming().endTime;
  const drawing = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });

  window.pass = async (milliseconds) => {
    const end = now + milliseconds;
    for (;;) {
      await drawing();
      for (const animation of animations()) if (!began.has(animation)) began.set(animation, now);
      const due = [
        ...[...timers].map(([id, { at, wake }]) => [at, () => (timers.delete(id), wake())]),
        ...animations().map((animation) => [endOf(animation), () => animation.finish()]),
      ];
      const [at, act] = due.sort(([a], [b]) => a - b)[0] ?? [Infinity];
      now = Math.max(now, Math.min(at, end));
      for (const animation of animations()) {
        animation.pause();
        animation.currentTime = Math.min(now, endOf(animation) - 0.01) - began.get(animation);
      }
      if (at > end) return;
      act();
    }
  };
}

/** A page that the element fills. In it, `game` is the element and `pass(ms)` moves the clock. */
export async function stepped({ open }, attributes, [width, height], options) {
  const [tag, file] = attributes.includes('players') ? ['-match', '.all'] : ['', ''];
  const page = await open(
    `<style>body { margin: 0 }</style><script>(${stopTime})()</script>
    <script src="/dist/clock-solitaire${file}.min.js"></script>
    <clock-solitaire${tag} id="game" ${attributes} style="height:${height}px"></clock-solitaire${tag}>`,
    { viewport: { width, height }, ...options },
  );
  // It moves only once it knows that it is on screen.
  await page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });
  return page;
}

/** The red, green, blue and alpha of each pixel of a PNG, in one list. */
export const pixelsOf = (page, picture) =>
  page
    .evaluate(async (picture) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height).data.join();
    }, picture.toString('base64'))
    .then((list) => list.split(',').map(Number));
