/** Deferred scripts and modules run when the page is `interactive`, as do those that come after `DOMContentLoaded`. */
function isBeforeContentLoaded(): boolean {
  const state = globalThis.document?.readyState;
  if (state !== 'interactive') return state === 'loading';
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.domContentLoadedEventStart === 0;
}

/** Until the page's own scripts have all run. On the window, it comes after the document's listeners too. */
export let parsing: Promise<void> | undefined = isBeforeContentLoaded()
  ? new Promise((resolve) => addEventListener('DOMContentLoaded', () => resolve((parsing = undefined))))
  : undefined;
