// A service worker for the play page's address without its slash, which lies outside the scope of the page's own.
self.addEventListener('fetch', (event) => {
  const { pathname, search } = new URL(event.request.url);
  const isPage = event.request.mode === 'navigate' && pathname === new URL(self.registration.scope).pathname;
  // Only with no network, since some hosts send the slash away again.
  if (isPage) event.respondWith(fetch(event.request).catch(() => Response.redirect(`play/${search}`)));
});
