// One download, which follows the first load.
export { ConfirmReplace } from '../grown-ups/ConfirmReplace.tsx';
export { NoseDialog } from './NoseDialog.tsx';
export { Rooms } from './Rooms.tsx';
export { WhoPlays } from './WhoPlays.tsx';
