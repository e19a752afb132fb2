import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { portraitArt } from '../../../art/rabbits.ts';
import { MORE } from '../../../art/signs.ts';
import { formatCode } from '../../../protocol/code.ts';
import type { RoomSnapshot } from '../../../protocol/index.ts';
import { go } from '../../platform/history.ts';
import { t } from '../../platform/language.ts';
import { isOnlineOffered } from '../../platform/visit.ts';
import { knownRooms, type KnownRoom } from '../../profile/rooms.ts';
import { Button, RoundButton } from '../../ui/buttons.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Picture } from '../../ui/Picture.tsx';
import './rooms.css';

/** How often the home screen asks whose turn it is, in milliseconds. */
const REFRESH = 20_000;

/** By room. `null` is for one that the server does not know, which may be the wrong server. */
type News = Partial<Record<string, RoomSnapshot | null>>;

/** How this device's rooms stand now. Without the server, they are listed as they were last seen. */
function useNews(): News {
  const [news, setNews] = useState<News>({});
  useEffect(() => {
    async function refresh(): Promise<void> {
      if (document.hidden || !isOnlineOffered()) return;
      const ids = knownRooms.all.map(({ id }) => id);
      const replies = await (await import('../../session/online/index.ts')).peekAt(ids);
      const answers = replies.flatMap((reply, i): [string, RoomSnapshot | null][] =>
        reply.ok
          ? [[ids[i], reply.snapshot]]
          : reply.code === 'no-such-room'
            ? [[ids[i], null]]
            : [],
      );
      setNews(Object.fromEntries(answers));
    }
    const look = (): void => void refresh().catch(() => undefined);
    const timer = setInterval(look, REFRESH);
    document.addEventListener('visibilitychange', look);
    look();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return news;
}

function titleOf({ seats }: Pick<KnownRoom, 'seats'> | RoomSnapshot): string {
  const others = seats.filter(({ mine, bot }) => !mine && !bot);
  return others.length > 0 ? t('room-play-with', { who: others }) : t('room-nobody-yet');
}

function stateOf({ seats, view, previous }: RoomSnapshot): string {
  const who = seats.find((_, player) => player === view?.turn);
  if (previous) return t('room-result-waits');
  if (!who) return t('room-between-games');
  return who.mine ? t('room-your-turn') : t('room-turn-of', { who });
}

function RoomButton({
  room,
  news,
}: {
  readonly room: KnownRoom;
  readonly news: News;
}): JSX.Element {
  const now = news[room.id];
  const { seats } = now ?? room;
  const face = seats.find(({ mine, bot }) => !mine && !bot) ?? seats.at(0);
  return (
    <button
      type="button"
      class="button known-room"
      onClick={() => go({ screen: 'room', id: room.id })}
    >
      {face && <Picture art={portraitArt(face.rabbit)} />}
      <span>
        <span>{titleOf(now ?? room)}</span>
        <span class="small">
          {now
            ? stateOf(now)
            : now === null
              ? t('room-not-found')
              : t('room-numbered', { code: formatCode(room.code) })}
        </span>
      </span>
    </button>
  );
}

/** The latest two rooms, and a list in which any can be opened or forgotten. */
export function Rooms(): JSX.Element | null {
  const news = useNews();
  const [isListing, setListing] = useState(false);
  const [asking, setAsking] = useState<KnownRoom | null>(null);
  const rooms = knownRooms.all;
  if (rooms.length === 0) return null;
  return (
    <div class="rooms">
      {rooms.slice(0, 2).map((room) => (
        <RoomButton key={room.id} {...{ room, news }} />
      ))}
      <RoundButton art={MORE} label={t('room-all')} onClick={() => setListing(true)} />
      {isListing && (
        <Dialog title={t('room-all')} class="room-list" onClose={() => setListing(false)}>
          {rooms.map((room) => (
            <div key={room.id}>
              <RoomButton {...{ room, news }} />
              <Button label={t('room-forget')} onClick={() => setAsking(room)} />
            </div>
          ))}
        </Dialog>
      )}
      {asking && (
        <Confirm
          title={titleOf(news[asking.id] ?? asking)}
          about={t('room-forget-about', { code: formatCode(asking.code) })}
          yes={t('room-forget-yes')}
          no={t('room-cancel')}
          onConfirm={() => knownRooms.forget(asking.id)}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
