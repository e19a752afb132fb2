import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { appIcons, ICON_SIZES } from './scripts/app-icons.ts';
import { browserCheck } from './scripts/browser-check.ts';
import { languageModules } from './scripts/languages/plugin.ts';
import { licences } from './scripts/licences.ts';
import { ENCODINGS, groupOf } from './scripts/optional-files.ts';
import { voicePacks } from './scripts/voice/plugin.ts';
import { PALETTE } from './src/art/palette.ts';
import { languages } from './src/node/languages.ts';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the page work under any path.
  base: './',
  publicDir: false,
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    // scripts/build.ts has emptied it, and has put the PDFs there.
    emptyOutDir: false,
    target: ['safari15.4', 'chrome108', 'firefox114'],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    // The model that tells text encodings apart is this large. It is fetched only to open a file.
    chunkSizeWarningLimit: 1200,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        chunkFileNames: ({ moduleIds }) =>
          `assets/${moduleIds.some((id) => id.includes('/jschardet/')) ? ENCODINGS : '[name]'}-[hash].js`,
      },
    },
    modulePreload: { polyfill: false },
    // scripts/licences.ts completes this file.
    license: { fileName: 'licences.txt' },
  },
  plugins: [
    languageModules(),
    voicePacks(),
    browserCheck(),
    licences(),
    appIcons(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: '.',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: {
        name: 'Rabbit Race',
        short_name: 'Rabbit Race',
        description: 'A dice and counting game for children from five.',
        display: 'standalone',
        background_color: PALETTE.grass,
        theme_color: PALETTE.grass,
        icons: ICON_SIZES.flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
      },
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,bin,txt,pdf}'],
        globIgnores: ['preview.png'],
        // Firefox runs no module as a service worker.
        rollupFormat: 'iife',
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
        manifestTransforms: [
          (files) => {
            const codes = languages();
            return {
              manifest: files.map((file) => ({ ...file, group: groupOf(file.url, codes) })),
            };
          },
        ],
      },
    }),
  ],
});
