import { gzipSync } from 'node:zlib';
import type { Plugin, Rollup } from 'vite';

const LIMIT = 100_000;

const gzipped = (file: Rollup.OutputChunk | Rollup.OutputAsset): number =>
  gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 }).length;

/** Gzipped bytes of all that a playable board needs: page, script, styles, font and the largest language. */
function firstLoad(bundle: Rollup.OutputBundle): number {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const needed = (chunk: Rollup.OutputChunk): string[] => [
    chunk.fileName,
    ...(chunk.viteMetadata?.importedCss ?? []),
    ...chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(needed),
  ];
  const always = [
    ...chunks.filter(({ isEntry }) => isEntry).flatMap(needed),
    ...Object.keys(bundle).filter((name) =>
      /\.(html|svg)$|^check\.js$|fredoka.*\.woff2$/.test(name),
    ),
  ];
  const totals = chunks
    .filter(({ facadeModuleId }) => /virtual:language\/.*\.game$/.test(facadeModuleId ?? ''))
    .map((language) =>
      [...new Set([...always, ...needed(language)])].reduce(
        (sum, name) => sum + gzipped(bundle[name]),
        0,
      ),
    );
  return Math.max(...totals);
}

/** Fails the build when the first load outgrows its limit. */
export function firstLoadBudget(): Plugin {
  return {
    name: 'first-load-budget',
    writeBundle(_options, bundle) {
      const bytes = firstLoad(bundle);
      const report = `The first load is ${(bytes / 1000).toFixed(1)} kB gzipped; the limit is ${LIMIT / 1000} kB.`;
      if (!(bytes > 0 && bytes <= LIMIT)) this.error(report);
      console.error(report);
    },
  };
}
