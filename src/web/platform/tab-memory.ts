/** Small texts that outlast a reload of this tab. Where storage is forbidden, nothing is kept. */
export const tabMemory = {
  read(name: string): string {
    try {
      return sessionStorage.getItem(`rabbit-race.${name}`) ?? '';
    } catch {
      return '';
    }
  },
  write(name: string, text: string): void {
    try {
      sessionStorage.setItem(`rabbit-race.${name}`, text);
    } catch {
      // The page works without it.
    }
  },
};
