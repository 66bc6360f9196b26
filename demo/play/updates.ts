// Keeps a copy for offline play, and notices a new build while the page stays open.

const build = new URL(import.meta.url).search;

/** Calls `outdated` once the server has another build than this page's. */
export function watchBuild(outdated: () => void): void {
  // There is none on a page that is not served securely.
  const { serviceWorker } = navigator as Partial<Navigator>;
  if (!serviceWorker) return;
  serviceWorker.onmessage = ({ data }) => data !== build && outdated();
  const check = (): void =>
    void serviceWorker
      .register('offline.js', { updateViaCache: 'none' })
      .then((registration) => registration.update())
      .then(() => serviceWorker.register('../play-slash.js', { scope: '../play' }))
      // Offline. The next check will do.
      .catch(() => {});
  addEventListener('online', check);
  document.addEventListener('visibilitychange', () => document.hidden || check());
  check();
}
