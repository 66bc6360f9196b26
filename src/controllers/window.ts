/** The window that an element is in, which need not be the one that loaded the script. */
export const windowOf = (element: Element): typeof window => element.ownerDocument.defaultView ?? window;
