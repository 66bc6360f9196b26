/** The window that an element is in, which need not be the one that loaded the script. */
export const windowOf = (element: Element): typeof window => element.ownerDocument.defaultView ?? window;

/** False in a closed dialog or a hidden tab panel. Older browsers know the option by its second name, and Safari before 17.4 has only boxes to go by. */
export const isRendered = (element: Element): boolean =>
  element.checkVisibility?.({ visibilityProperty: true, checkVisibilityCSS: true }) ??
  element.getClientRects().length > 0;
