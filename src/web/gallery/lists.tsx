// Adding a class from a list.
import { AddChildren } from '../features/class/AddChildren.tsx';
import { overHome, stay, type Exhibit } from './exhibit.tsx';

export const LIST_EXHIBITS: Record<string, Exhibit> = {
  'class-add': overHome(<AddChildren onClose={stay} />),
};
