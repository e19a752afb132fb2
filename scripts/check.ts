// The linter takes as long as all other checks together, so it runs beside them.
import { run } from './run.ts';

await Promise.all([
  run('eslint .'),
  run(
    'prettier --check . && tsc && depcruise src && npm run --silent check:languages && npm run --silent check:voices',
  ),
]);
