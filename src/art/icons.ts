// The pictures on buttons that come with the first load.
export { chick, fox, owl, robot } from './buttons/opponents.ts';
export { guest, moon, nose, table } from './buttons/players.ts';
export {
  bulb,
  crown,
  footprints,
  gear,
  globe,
  heart,
  house,
  lens,
  present,
  sleep,
  speaker,
  star,
} from './buttons/things.ts';
