/**
 * Asks the browser never to clear this page's storage by itself, and resolves to its answer. Only
 * grown-ups' pages ask, since Firefox puts the question to the user.
 */
export async function keepStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    // Plain http pages cannot ask.
    return false;
  }
}
