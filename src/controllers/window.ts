/** The window that an element is in, which need not be the one that loaded the script. */
export const windowOf = (element: Element): typeof window => element.ownerDocument.defaultView ?? window;

/** False in a closed dialog or a hidden tab panel. Safari before 17.4 has only its boxes to go by. */
export const isRendered = (element: Element): boolean =>
  element.checkVisibility?.({ visibilityProperty: true }) ?? element.getClientRects().length > 0;
