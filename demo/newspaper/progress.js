// progress.js
export function keepProgress(game, url, report) {
  let server = null; // The server's record and its ETag, or null when we must ask for them.
  let changed = false;
  let busy = false;
  let failures = 0;
  let retry;

  async function request(options) {
    const answer = await fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(10_000), ...options });
    if (!answer.ok) throw new Error(`The server answered ${answer.status}.`);
    return { status: answer.status, etag: answer.headers.get('ETag'), text: await answer.text() };
  }

  async function download() {
    const { status, etag, text } = await request();
    if (status !== 204 && !game.merge(text)) throw new Error('The record cannot be read.');
    return { etag, text };
  }

  async function upload({ etag, text }) {
    const body = JSON.stringify(game.save());
    if (body === text) return { etag, text };
    // If another tab or device has written meanwhile, the server refuses, and we download first.
    const headers = etag ? { 'If-Match': etag } : { 'If-None-Match': '*' };
    const answer = await request({ method: 'PUT', body, headers, keepalive: true });
    return { etag: answer.etag, text: body };
  }

  async function sync() {
    changed = true;
    if (busy) return;
    busy = true;
    clearTimeout(retry);
    try {
      while (changed) {
        changed = false;
        if (server) server = await upload(server).catch(() => null);
        server ??= await upload(await download());
      }
      failures = 0;
    } catch {
      retry = setTimeout(sync, Math.min(1000 * 2 ** failures++, 60_000));
    }
    busy = false;
    report(failures === 0);
  }

  function refresh() {
    server = null;
    sync();
  }

  game.addEventListener('clock-change', sync);
  addEventListener('focus', refresh);
  addEventListener('online', refresh);
  sync();
}
