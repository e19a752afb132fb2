export type Browser = 'ios' | 'android' | 'samsung' | 'mac' | 'desktop' | 'other';

/** Whose steps for installing apply. No feature of a browser tells what its menus are called. */
export function browserOf({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): Browser {
  const isMac = userAgent.includes('Macintosh');
  // An iPad says that it is a Mac. Every browser on it installs through the Share button.
  if (/iPhone|iPad/.test(userAgent) || (isMac && maxTouchPoints > 1)) return 'ios';
  if (userAgent.includes('SamsungBrowser')) return 'samsung';
  if (userAgent.includes('Android')) return 'android';
  // Chrome on a large Android tablet says that it is on Linux.
  if (/X11; Linux.*Chrome/.test(userAgent) && maxTouchPoints > 1) return 'android';
  if (userAgent.includes('Chrome/')) return userAgent.includes('OPR/') ? 'other' : 'desktop';
  const safari = Number(/Version\/(\d+).*Safari/.exec(userAgent)?.[1]);
  return isMac && safari >= 17 ? 'mac' : 'other';
}
