// The exhibits of online play.
import type { RoomSnapshot, SeatSnapshot } from '../../protocol/index.ts';
import { replay } from '../../record/record.ts';
import { view, type Rabbit } from '../../rules/index.ts';
import { Home } from '../features/home/Home.tsx';
import { OwnLink, WhichRabbit } from '../features/lobby/OwnLink.tsx';
import { PeopleDialog } from '../features/lobby/People.tsx';
import { Room } from '../features/lobby/RoomScreen.tsx';
import { SeatSheet } from '../features/lobby/SeatSheet.tsx';
import type { InRoom } from '../features/lobby/room.ts';
import { knownRooms } from '../profile/rooms.ts';
import { savedGame } from '../profile/saved-game.ts';
import type { RoomLink } from '../session/online/index.ts';
import { overHome, stay, type Exhibit } from './exhibit.tsx';
import { FLIP, recordOf } from './positions.ts';

const ROOM = { id: '0123456789abcdef01234567', code: '0123456789' };
const STEP = '[data-step]';

function linked(change: Partial<RoomSnapshot>): InRoom {
  const snapshot: RoomSnapshot = {
    ...ROOM,
    serverUrl: null,
    status: 'lobby',
    game: 0,
    step: 0,
    isHost: true,
    seats: [seat('red', { mine: true, host: true })],
    view: null,
    record: null,
    ...change,
  };
  const link: Partial<RoomLink> = {
    snapshot,
    connection: { state: 'connected' },
    subscribe: () => stay,
  };
  return { link: link as RoomLink, snapshot };
}

function room(change: Partial<RoomSnapshot>, ready?: string): Exhibit {
  return { draw: () => <Room link={linked(change).link} onClose={stay} />, ready };
}

function seat(rabbit: Rabbit, change: Partial<SeatSnapshot> = {}): SeatSnapshot {
  return {
    rabbit,
    connected: true,
    mine: false,
    host: false,
    standIn: false,
    askedBy: null,
    ...change,
  };
}

const playing = (...seats: SeatSnapshot[]): Partial<RoomSnapshot> => ({
  status: 'playing',
  game: 1,
  step: 1,
  seats,
  view: view(replay(recordOf([FLIP]))),
});
const PLAYING = playing(seat('red', { mine: true, host: true }), seat('blue'));

const GRANNY = seat('blue', {
  name: 'Großmutter Wilhelmine von nebenan, die 2',
  key: '0',
  device: 'a1',
});
const VISITED = {
  ...playing(seat('red', { mine: true, host: true }), GRANNY),
  visitors: [
    { device: '3f2', shutOut: false },
    { device: 'c07', shutOut: true },
  ],
};

export const ROOM_EXHIBITS: Record<string, Exhibit> = {
  'home-rooms': {
    draw() {
      for (const id of '1234567')
        knownRooms.remember({ ...ROOM, id, seats: [...(VISITED.seats ?? [])], seenAt: Date.now() });
      savedGame.write(recordOf([FLIP]));
      return <Home />;
    },
    ready: '.known-room',
  },
  lobby: room({}),
  arriving: room({ visitors: VISITED.visitors }),
  join: room({ isHost: false, seats: [seat('red', { host: true })] }),
  room: room(PLAYING, STEP),
  'room-menu': { ...room(PLAYING, STEP), press: ['home-menu', '.entries'] },
  people: overHome(<PeopleDialog {...linked(VISITED)} onClose={stay} />),
  'room-seat': overHome(<SeatSheet {...linked(VISITED)} rabbit="blue" onClose={stay} />),
  'own-link': overHome(
    <OwnLink {...linked(VISITED)} seat={GRANNY} secret={'0'.repeat(32)} onClose={stay} />,
  ),
  which: overHome(<WhichRabbit link={linked({}).link} title="…" seats={[GRANNY]} onClose={stay} />),
  away: room(playing(seat('red', { connected: false }), seat('blue', { mine: true })), '.stalled'),
  'stand-in': room(playing(seat('red'), { ...GRANNY, mine: true, standIn: true })),
  watching: room({ ...playing(seat('red'), GRANNY), isHost: false }),
};
