// Serves the built demo: from site/, or from the folder given.
import { serve } from './serve.js';

const port = Number(process.env.PORT || 8000);

/** The dev server has paths of its own that lead out of its root. */
function onlyTheDemo(context, next) {
  if (context.path === '/' || context.path === '/demo') return context.redirect(`/demo/${context.search}`);
  if (context.path === '/demo/play') return context.redirect(`/demo/play/${context.search}`);
  return /^\/(demo|dist)\/[\w./-]*$/.test(context.path) && !context.path.includes('..') ? next() : undefined;
}

try {
  const { url } = await serve({ root: process.argv[2] ?? 'site', port, middleware: [onlyTheDemo] });
  console.log(`The demo is at ${url}/`);
} catch (error) {
  console.error(
    `Port ${process.env.PORT || port} cannot be used (${error.code}). Choose another: PORT=8123 npm start`,
  );
  process.exitCode = 1;
}
