// A host's endpoint for one player's record, as docs/recipes.md describes it, and a proxy to stand before it.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';

const etagOf = (record) => `"${createHash('sha256').update(record).digest('hex')}"`;

/** `fault` is called before each request is answered. It may wait, and may answer in the server's place. */
export function serveProgress(routes, path, record) {
  const server = { record, writes: 0, fault: undefined };
  const allows = (koa) =>
    server.record
      ? koa.get('If-Match').split(/, */).includes(etagOf(server.record))
      : koa.get('If-None-Match') === '*';
  routes.set(path, async (koa) => {
    const body = await text(koa.req);
    if (await server.fault?.(koa)) return;
    if (koa.method === 'GET') koa.body = server.record;
    else if (!koa.is('application/json')) koa.status = 415;
    else if (!allows(koa)) koa.status = 412;
    else [server.record, koa.status, server.writes] = [body, 204, server.writes + 1];
    if (server.record) koa.set('ETag', etagOf(server.record));
  });
  return server;
}

/** Holds the next request of that method, and resolves to a function that lets it go. */
export const holdNext = (server, method) =>
  new Promise((held) => {
    server.fault = (koa) => {
      if (koa.method !== method) return false;
      server.fault = undefined;
      return new Promise((release) => held(() => release(false)));
    };
  });

/** Compresses what `origin` answers with 200, and passes its ETag through `mark`. */
export async function startProxy(origin, mark) {
  const proxy = createServer(async (asked, answer) => {
    const { method, headers, url: path } = asked;
    const onward = request({ host: '127.0.0.1', port: new URL(origin).port, method, headers, path });
    const [given] = await once(asked.pipe(onward), 'response');
    const body = await buffer(given);
    if (given.statusCode !== 200) return answer.writeHead(given.statusCode, given.headers).end(body);
    const zipped = { ...given.headers, 'content-encoding': 'gzip' };
    delete zipped['content-length'];
    if (zipped.etag) zipped.etag = mark(zipped.etag);
    answer.writeHead(200, zipped);
    answer.end(gzipSync(body));
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return {
    url: `http://localhost:${proxy.address().port}`,
    close: () => (proxy.closeAllConnections(), proxy.close()),
  };
}
