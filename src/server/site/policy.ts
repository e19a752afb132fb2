export interface PolicyOptions {
  readonly publicUrl?: string;
  /** The origins whose pages may hold ours in a frame. */
  readonly embedIn?: readonly string[];
}

/** A host and port as a policy may name them. Anything else in a `Host` header is left out. */
export const HOST = /^[a-z\d.-]{1,253}(:\d{1,5})?$/i;

/** The content security policy for a request to `host`: the page may use nothing but this server. */
export function policyFor(host: string | undefined, options: PolicyOptions): string {
  const { publicUrl, embedIn = [] } = options;
  // Safari 15 does not count WebSockets as 'self'.
  const sockets = [...new Set([host ?? '', publicUrl ? new URL(publicUrl).host : ''])]
    .filter((each) => HOST.test(each))
    .flatMap((each) => [`ws://${each}`, `wss://${each}`]);
  // Safari 15.4 looks for workers under child-src.
  const kinds = ['script', 'style', 'img', 'font', 'worker', 'child', 'manifest'];
  return [
    "default-src 'none'",
    ...kinds.map((kind) => `${kind}-src 'self'`),
    ["connect-src 'self'", ...sockets].join(' '),
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${embedIn.join(' ') || "'none'"}`,
  ].join('; ');
}
