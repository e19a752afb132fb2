// Starts the page from the single file, which src/node/single-file.ts writes.
import './main.tsx';
import { download } from './platform/download.ts';

declare const rabbitRaceContents: {
  /** As data: addresses, by the address that they have on the site. */
  readonly files: Readonly<Record<string, string | undefined>>;
};

// A link to what lies beside the site's page gives the copy that is in this file.
addEventListener(
  'click',
  (event) => {
    const address = (event.target as Element).closest('a')?.getAttribute('href') ?? '';
    const file = rabbitRaceContents.files[address];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void fetch(file)
      .then((response) => response.blob())
      .then((blob) => download(address.replace(/.*\//, ''), blob, blob.type));
  },
  true,
);
