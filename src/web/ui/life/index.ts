export { fidget } from './fidgets.ts';
export { reply } from './replies.ts';
export { Scenery } from './Scenery.tsx';
