import { unsafeCSS, type CSSResult } from 'lit';

/** What stands before a style rule's brace, with that brace. */
const SELECTORS = /(?<=^|[{}])[^@{}]+{/g;
/** The end of one selector. A minifier writes `::before` with one colon, and a comma within brackets ends none. */
const END = /(::[\w-]+|:before|:after)?\s*({|,(?![^(]*\)))/g;

/**
 * Confines styles to one view, with their specificity unchanged: they may ask about the table round it, but can
 * style nothing there. The oldest browsers that we support have neither `@scope` nor nesting. Not for `@keyframes`.
 */
export function scoped(view: string, ...styles: CSSResult[]): CSSResult {
  const tag = `clock-solitaire-${view}-v3`;
  return unsafeCSS(
    styles.join('').replace(SELECTORS, (selectors) => selectors.replace(END, `:where(${tag},${tag} *)$&`)),
  );
}
