import { HOST } from './policy.ts';

/**
 * Adds the tags from which a messenger makes a link's preview. They are the same for every room, so
 * they give no name away. The picture needs a whole address, which only the server can know.
 */
export function withPreview(html: string, host = '', publicUrl?: string): string {
  const base =
    publicUrl ??
    (HOST.test(host) && URL.canParse(`http://${host}`) ? `http://${host}/` : undefined);
  const tags = {
    type: 'website',
    title: /<title>([^<"]*)<\/title>/.exec(html)?.[1],
    description: /<meta\s+name="description"\s+content="([^"]*)"/.exec(html)?.[1],
    image: base && new URL('preview.png', base).href,
  };
  const lines = Object.entries(tags).flatMap(([name, value]) =>
    value && !html.includes(`"og:${name}"`)
      ? `<meta property="og:${name}" content="${value}" />`
      : [],
  );
  return html.replace('</head>', () => `${lines.join('\n')}\n</head>`);
}
