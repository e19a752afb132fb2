/** Keeps the screen on until the returned function is called. Where that is not possible, nothing happens. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((held) => held?.release()).catch(() => undefined);
  // The browser lets the lock go whenever the page is hidden.
  const request = (): void => {
    if (document.hidden || !('wakeLock' in navigator)) return;
    release();
    lock = navigator.wakeLock.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
