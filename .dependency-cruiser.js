const MATCH = ['rules', 'random', 'record', 'bots'];
const PURE = {
  rules: [],
  random: [],
  record: ['rules'],
  solver: ['rules'],
  bots: ['rules', 'random', 'solver'],
  review: ['rules', 'record', 'solver'],
  match: MATCH,
  simulate: ['match', ...MATCH],
  text: [],
  art: [],
  protocol: ['rules', 'record'],
};
const pure = Object.keys(PURE);

/** Which folders each folder under src/ may import. */
const MAY_IMPORT = {
  ...PURE,
  node: pure,
  'web/board': ['art', 'text'],
  'web/app': [...pure, 'web/board'],
  server: [...pure, 'node'],
  print: ['rules', 'art', 'text', 'node'],
  cli: [...pure, 'node', 'server', 'print'],
};

/** Which folders it may take types from, and nothing else. */
const MAY_IMPORT_TYPES = { text: ['rules'], art: ['rules'], 'web/board': ['rules'] };

const inside = (folders) => `^src/(${folders.join('|')})/`;

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).flatMap(([folder, allowed]) => [
      {
        name: `${folder}-imports`,
        severity: 'error',
        from: { path: inside([folder]) },
        to: {
          path: '^src/',
          pathNot: inside([folder, ...allowed, ...(MAY_IMPORT_TYPES[folder] ?? [])]),
        },
      },
    ]),
    ...Object.entries(MAY_IMPORT_TYPES).map(([folder, typesOnly]) => ({
      name: `${folder}-types-only`,
      severity: 'error',
      from: { path: inside([folder]) },
      to: { path: inside(typesOnly), dependencyTypesNot: ['type-only'] },
    })),
    {
      name: 'no-node-api',
      severity: 'error',
      from: { path: inside([...pure, 'web']) },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    exclude: '\\.test\\.tsx?$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
