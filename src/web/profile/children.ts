// The children of this device, and the grown-ups who play with them.
import { computed } from '@preact/signals';
import {
  described,
  idsOf,
  isLiving,
  newChild,
  newId,
  versionAfter,
  versionOf,
  type Child,
  type Description,
  type Level,
} from './child.ts';
import { freeAvatar, toldApart } from './avatars.ts';
import { ChildStore } from './store.ts';
import { admit } from './tablet.ts';

export const store = new ChildStore();

const shown = computed(() => toldApart(store.records.value.filter(isLiving)));
const pupils = computed(() => shown.value.filter(({ isGrownUp }) => !isGrownUp));
const byId = computed(
  () => new Map(shown.value.flatMap((child) => idsOf(child).map((id) => [id, child] as const))),
);

export const children = (): readonly Child[] => pupils.value;
/** The children and the grown-ups. */
export const everybody = (): readonly Child[] => shown.value;
/** Also by an id from before two children were joined. */
export const childById = (id = ''): Child | undefined => byId.value.get(id);

/** As it is stored, which may be with another frame than is shown. */
export function recordOf(id: string): Child | undefined {
  const record = store.records.peek().find((each) => idsOf(each).includes(id));
  return record && isLiving(record) ? record : undefined;
}

export function changeChild(id: string, change: (child: Child) => Partial<Child>): void {
  const child = recordOf(id);
  if (child) store.keep([{ ...child, ...change(child) }]);
}

export function describeChild(id: string, change: Description): void {
  changeChild(id, (child) => described(child, change));
}

export function explainAgain(id: string): void {
  changeChild(id, (child) => ({
    learned: [],
    practised: [],
    versions: { ...child.versions, lessons: versionAfter(versionOf(child, 'lessons')) },
  }));
}

/** New records with pictures of their own, at the end of the list. They are not stored yet. */
export function newRecords(wanted: readonly Partial<Child>[]): Child[] {
  const next = (store.records.peek().at(-1)?.order ?? -1) + 1;
  const made: Child[] = [];
  for (const given of wanted) {
    const avatar = freeAvatar([...shown.peek(), ...made], given.isGrownUp);
    made.push(newChild({ id: newId(), order: next + made.length, ...avatar, ...given }));
  }
  return made;
}

/** Adds all of them, or none if they cannot be stored, and says which. */
export function addChildren(names: readonly string[], level: Level): boolean {
  const made = newRecords(names.map((name) => ({ name, level })));
  if (!store.save(made)) return false;
  admit(made);
  return true;
}
