// The gallery is bundled apart from the page, so that it cannot change the page's chunks.
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { GALLERY } from './fingerprint.js';
import { languageModules } from './languages/plugin.ts';
import { voicePacks } from './voice/plugin.ts';

export default defineConfig({
  root: 'src/web/gallery',
  logLevel: 'error',
  plugins: [languageModules(), voicePacks()],
  worker: { format: 'es' },
  build: { outDir: resolve(GALLERY), emptyOutDir: true, minify: false },
});
