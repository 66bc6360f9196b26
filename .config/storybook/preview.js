import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../../dist/custom-elements.json';
import '../../src/all.js';

setCustomElementsManifest(manifest);

export default { tags: ['autodocs'] };
