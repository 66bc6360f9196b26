// The days link's record. Only the play page uses it, so the package's build leaves it out.
import { build } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: ['src/storage/days-link.ts'],
  bundle: true,
  format: 'esm',
  write: false,
});

export const { daysUnderWay, recordForLink, recordToMerge } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);
