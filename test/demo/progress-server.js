// A host's endpoint for one player's record, as docs/recipes.md describes it.
import { createHash } from 'node:crypto';
import { text } from 'node:stream/consumers';

const etagOf = (record) => `"${createHash('sha256').update(record).digest('hex')}"`;

/** `fault` is called before each request is answered. It may wait, and may answer in the server's place. */
export function serveProgress(routes, path, record) {
  const server = { record, writes: 0, fault: undefined };
  routes.set(path, async (koa) => {
    const body = await text(koa.req);
    if (await server.fault?.(koa)) return;
    if (koa.method === 'GET') koa.body = server.record;
    else if (server.record ? koa.get('If-Match') !== etagOf(server.record) : koa.get('If-None-Match') !== '*')
      koa.status = 412;
    else [server.record, koa.status, server.writes] = [body, 204, server.writes + 1];
    if (server.record) koa.set('ETag', etagOf(server.record));
  });
  return server;
}
