import type { IncomingMessage } from 'node:http';
import { isIPv4, isIPv6 } from 'node:net';
import proxyAddress from 'proxy-addr';
import { UserError } from '../../node/user-error.ts';

/** Whether to believe what the proxy at this address says about the one before it. */
export type Trust = (address: string, hop: number) => boolean;

/** `proxies` is a list of addresses, subnets and names of ranges, with commas between. */
export function trustOf(proxies: string | undefined): Trust {
  try {
    return proxyAddress.compile(proxies?.split(',').map((proxy) => proxy.trim()) ?? []);
  } catch (error) {
    const hint = 'give addresses or subnets, or loopback, linklocal or uniquelocal';
    throw new UserError(`--trust-proxy: ${(error as Error).message}; ${hint}`);
  }
}

/** What the limits per address count by. One home has a whole IPv6 /64, so that counts as one. */
export function addressOf(request: IncomingMessage, trust: Trust): string {
  // It is missing once the connection has closed. Some proxies add the port, or a zone.
  const address = (proxyAddress(request, trust) ?? '')
    .replace(/^\[(.*)\](:\d+)?$/, '$1')
    .replace(/%.*/, '')
    .replace(/^(?:::ffff:)?([\d.]+)(:\d+)?$/i, '$1');
  if (isIPv4(address)) return address;
  // Text that is not an address shares one allowance, however it is spelt.
  if (!isIPv6(address)) return 'unknown';
  const groups = address.replace(/\d+\.[\d.]+$/, '0:0');
  const [head, tail = []] = groups.split('::').map((part) => (part ? part.split(':') : []));
  const zeros = new Array<string>(8 - head.length - tail.length).fill('0');
  const network = [...head, ...zeros, ...tail].slice(0, 4);
  return network.map((group) => parseInt(group, 16).toString(16)).join(':');
}

/** The IPv6 /48 of such an address, as one customer can get a whole one. IPv4 stays as it is. */
export function siteOf(address: string): string {
  return address.split(':').slice(0, 3).join(':');
}

/** False for a request that a page of another site has made. Programs send no origin, and pass. */
export function isOwnOrigin({ headers, url = '' }: IncomingMessage, publicUrl?: string): boolean {
  // Polling by script tag would get round the browser's own check.
  if (new URLSearchParams(url.slice(url.indexOf('?'))).has('j')) return false;
  const site = headers['sec-fetch-site'];
  if (site === 'same-origin') return true;
  if (headers.origin === undefined) return site === undefined;
  if (!URL.canParse(headers.origin)) return false;
  const { host, origin } = new URL(headers.origin);
  return (
    host === headers.host?.toLowerCase() || origin === (publicUrl && new URL(publicUrl).origin)
  );
}
