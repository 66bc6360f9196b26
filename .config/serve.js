import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { startDevServer } from '@web/dev-server';

/** Serves `root` through any Koa `middleware`, and resolves to `{ url, close }`. */
export async function serve({ root = '.', port = 0, middleware = [] } = {}) {
  // Left to listen by itself, the dev server would take every network interface, and not the loopback alone.
  const files = await startDevServer({
    config: { rootDir: resolve(root), middlewareMode: true, middleware },
    readCliArgs: false,
    readFileConfig: false,
    autoExitProcess: false,
    logStartMessage: false,
  });
  const server = createServer(files.koaApp.callback()).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://localhost:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
      return files.stop();
    },
  };
}
