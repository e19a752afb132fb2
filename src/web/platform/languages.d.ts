/** Made by scripts/languages/plugin.ts. */
declare module 'virtual:languages' {
  type Load = () => Promise<{ default: import('../../text/text.ts').Sources }>;
  const loaders: Record<string, Load>;
  export default loaders;
}
