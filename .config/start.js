// Serves the built demo: from site/, or from the folder given.
import { serveDemo } from './serve-demo.js';

await serveDemo({ root: process.argv[2] ?? 'site', usualPort: 8000, command: 'npm start' });
