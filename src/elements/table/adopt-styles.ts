import { adoptStyles, type CSSResultOrNative } from 'lit';
import { windowOf } from '../../controllers/window.js';

const textOf = (style: CSSResultOrNative): string =>
  'cssText' in style ? style.cssText : [...style.cssRules].map(({ cssText }) => cssText).join('');

/** A style sheet serves only the document whose window made it, so an element in another needs new ones. */
export function adoptStylesIn(root: ShadowRoot, styles: CSSResultOrNative[]): void {
  if (root.ownerDocument === document) return adoptStyles(root, styles);
  const sheet = new (windowOf(root.host).CSSStyleSheet)();
  sheet.replaceSync(styles.map(textOf).join(''));
  root.adoptedStyleSheets = [sheet];
}
