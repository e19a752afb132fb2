/** By path, the modules that pass the buttons' pictures on under their former names. */
export function iconModules(): Record<string, string> {
  return {
    'src/art/icons.generated.ts': "export * from './icons.ts';\n",
    'src/art/later-icons.generated.ts':
      "export * from './later-icons.ts';\nexport { footprints } from './icons.ts';\n",
  };
}
