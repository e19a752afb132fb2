/** Made by scripts/languages/plugin.ts. */
declare module 'virtual:languages' {
  type Part = { default: import('../../text/text.ts').Sources };
  const loaders: Record<string, () => Promise<Part & { loadRest: () => Promise<Part> }>>;
  export default loaders;
}
