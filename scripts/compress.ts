// Writes a .br and a .gz beside each text file of the page, so that the server compresses nothing itself.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

const FOLDER = 'dist/web';
/** In bytes. Only the model of text encodings is larger: the best compression takes seconds to save it 1%. */
const LARGE = 1_000_000;

for (const name of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })) {
  if (!/\.(js|css|svg|txt|webmanifest)$/.test(name)) continue;
  const path = join(FOLDER, name);
  const content = readFileSync(path);
  const params = { [constants.BROTLI_PARAM_QUALITY]: content.length > LARGE ? 9 : 11 };
  writeFileSync(`${path}.br`, brotliCompressSync(content, { params }));
  writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
}
