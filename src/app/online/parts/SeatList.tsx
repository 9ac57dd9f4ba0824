import { Bot, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../machines/core/types.ts';
import type { Status } from '../../../online/protocol.ts';
import { nameLevel, wordsOf } from '../../../text/game-words.ts';
import { playerWords } from '../../../text/messages/players.ts';
import { People, Person } from '../../../ui/Avatar.tsx';
import { IconButton } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/Fields.tsx';
import { uiWords } from '../../../ui/messages.ts';
import { useComputerOptions } from '../../../ui/Seats.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { eveningWords } from '../eveningWords.ts';
import { onlineWords } from '../messages.ts';
import styles from './online.module.css';
import { namesAt, peopleAt, type VisitProps } from './props.ts';
import { request } from '../connection/server.ts';

export type Presence = 'open' | 'computer' | 'here' | 'connected' | 'away';

export function presenceOf({ players, computers, seats, present }: Status, seat: Seat): Presence {
  if (players[seat] === null) return 'open';
  if (computers[seat]) return 'computer';
  if (seats.includes(seat)) return 'here';
  return present.includes(seat) ? 'connected' : 'away';
}

/** Full for somebody who is there, and hollow otherwise. */
export function PresenceSign({ presence }: { readonly presence: Presence }): ReactNode {
  if (presence === 'computer') return <Bot aria-hidden className={styles.computer} />;
  return <span className={styles.dot} data-presence={presence} />;
}

/** Those of the evening who have no seat in this game. */
function Onlookers({ status }: VisitProps): ReactNode {
  const { presence: words } = useText(onlineWords);
  const { watches } = useText(eveningWords);
  const names = peopleAt(status, useLanguage());
  return (
    <People names={names}>
      {status.people.map(({ bot, seat, isPresent }, person) =>
        bot || seat !== null ? null : (
          <li key={names[person]}>
            <PresenceSign presence={isPresent ? 'connected' : 'away'} />
            <b>
              <Person seat={person} />
            </b>
            <small>{isPresent ? watches : words.away}</small>
          </li>
        ),
      )}
    </People>
  );
}

/** More open seats than these share one row. */
export const FEW_SEATS = 2;

/** Who sits where. Before the game, whoever set the table up can change that. */
export function SeatList(props: VisitProps): ReactNode {
  const { status, game, host } = props;
  const { openSeats } = useText(eveningWords);
  const words = useText(onlineWords);
  const { playedBy } = useText(uiWords);
  const { unnamed } = useText(playerWords);
  const language = useLanguage();
  const names = namesAt(status, language);
  const mayChange = status.isCreator && status.waiting;
  const levelOptions = useComputerOptions(game.levels, wordsOf(game, language).levels);
  const open = [...names.keys()].filter((seat) => status.players[seat] === null);
  const areMany = open.length > FEW_SEATS;
  return (
    <ul className={styles.seats} aria-live="polite">
      <People names={names}>
        {names.map((name, seat) => {
          const presence = presenceOf(status, seat);
          const level = status.computers[seat];
          const isOpen = presence === 'open';
          if (isOpen && areMany && seat !== open[0]) return null;
          return (
            <li key={unnamed(seat)}>
              <PresenceSign presence={presence} />
              <b>
                {isOpen ? (
                  <span className="ellipsis">
                    {areMany ? openSeats(open.length) : words.openSeat}
                  </span>
                ) : (
                  <Person seat={seat} />
                )}
              </b>
              {!isOpen && (
                <small>{level ? nameLevel(game, level, language) : words.presence[presence]}</small>
              )}
              {mayChange && isOpen && (
                <Select
                  label={playedBy(unnamed(seat))}
                  options={[[undefined, words.waitForGuest], ...levelOptions]}
                  value={undefined}
                  onChange={(chosen) =>
                    chosen && void request(host, 'fill', { seat, level: chosen })
                  }
                />
              )}
              {mayChange && !isOpen && presence !== 'here' && (
                <IconButton
                  icon={UserX}
                  label={words.freeSeat(name)}
                  onClick={() => void request(host, 'free', { seat })}
                />
              )}
            </li>
          );
        })}
      </People>
      <Onlookers {...props} />
    </ul>
  );
}
