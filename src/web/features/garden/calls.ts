import type { Animal } from '../../../art/gifts/index.ts';
import type { Sound } from '../../platform/sounds.ts';

export const CALLS: Record<Animal, Sound> = {
  duck: 'quack',
  tortoise: 'grunt',
  squirrel: 'chatter',
  cat: 'meow',
  dog: 'bark',
  swan: 'honk',
  peacock: 'screech',
  sheep: 'baa',
  cockerel: 'crow',
  deer: 'bleat',
};
