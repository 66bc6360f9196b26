import '../../src/all.js';

export default { tags: ['autodocs'] };
