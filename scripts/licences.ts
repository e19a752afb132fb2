// Completes the page's licences.txt, in which Vite has listed the libraries of the main bundle.
import { readFileSync, writeFileSync } from 'node:fs';

const FILE = 'dist/web/licences.txt';
/** Bundled into the solver's worker and the service worker, where Vite does not look. */
const IN_WORKERS = [
  'pako',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
];

const read = (path: string): string => readFileSync(path, 'utf8').trim();
const parts = [
  `# Rabbit Race\n\n${read('LICENSE')}`,
  read('THIRD-PARTY-NOTICES.md'),
  read(FILE),
  ...IN_WORKERS.map((name) => `## ${name}\n\n${read(`node_modules/${name}/LICENSE`)}`),
];
// The mark tells a browser the encoding where a static host does not.
writeFileSync(FILE, `\ufeff${parts.join('\n\n')}\n`);
