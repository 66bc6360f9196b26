import { builtRelease, commitOf } from '../compare/release.js';

/** The last release, which is measured in the same run. */
export const RELEASE = '5336135';

export const releaseFolder = () => builtRelease(commitOf(RELEASE));
