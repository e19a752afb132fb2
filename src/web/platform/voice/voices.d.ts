/** Made by scripts/voice/plugin.ts: for each recorded language, the addresses of its packs. */
declare module 'virtual:voices' {
  const urls: Record<string, string[]>;
  export default urls;
}
