// The children's pages.
import { ChildPage } from '../features/class/ChildPage.tsx';
import { ClassPage } from '../features/class/ClassPage.tsx';
import { ShareClass } from '../features/class/ShareClass.tsx';
import { TakeClass } from '../features/class/TakeClass.tsx';
import { writeLink } from '../features/class/link.ts';
import { SeatDialog } from '../features/grown-ups/SeatDialog.tsx';
import { WhoPlays } from '../features/home/WhoPlays.tsx';
import { changeHousehold } from '../profile/children.ts';
import { madeUpClass } from './class.ts';
import { after, overHome, stay, type Exhibit } from './exhibit.tsx';

const CLASS = madeUpClass();

export const inClass = (exhibit: Exhibit, children = CLASS): Exhibit =>
  after(
    () => changeHousehold(() => ({ children, seated: { red: CLASS[0].id, blue: CLASS[1].id } })),
    exhibit,
  );

export const CHILDREN_EXHIBITS: Record<string, Exhibit> = {
  seat: overHome(<SeatDialog rabbit="red" onClose={stay} />),
  avatars: inClass(overHome(<WhoPlays rabbit="red" onClose={stay} />)),
  class: inClass(overHome(<ClassPage onClose={stay} />)),
  'class-child': overHome(<ChildPage child={CLASS[2]} onClose={stay} />),
  'class-share': inClass(overHome(<ShareClass onClose={stay} />)),
  'class-take': overHome(
    <TakeClass text={writeLink({ game: 'short', children: CLASS })} onClose={stay} />,
  ),
};
