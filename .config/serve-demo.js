import { serve } from './serve.js';

/** The dev server has paths of its own that lead out of its root. */
function onlyTheDemo(context, next) {
  if (context.path === '/' || context.path === '/demo') return context.redirect(`/demo/${context.search}`);
  if (context.path === '/demo/play') return context.redirect(`/demo/play/${context.search}`);
  return /^\/(demo|dist)\/[\w./-]*$/.test(context.path) && !context.path.includes('..') ? next() : undefined;
}

/** Serves a built demo on PORT, or else on `usualPort`, and prints its address. `command` is what the user typed. */
export async function serveDemo({ root, usualPort, command, middleware = [] }) {
  const port = process.env.PORT || usualPort;
  try {
    const { url } = await serve({ root, port: Number(port), middleware: [...middleware, onlyTheDemo] });
    console.log(`The demo is at ${url}/`);
  } catch (error) {
    console.error(`Port ${port} cannot be used (${error.code}). Choose another: PORT=8123 ${command}`);
    process.exit(1);
  }
}
