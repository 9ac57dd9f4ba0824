import type { ReactNode } from 'react';
import * as v from 'valibot';
import { navigate } from 'wouter/use-hash-location';
import type { Game } from '../../../../machines/core/game.ts';
import { readSetup } from '../../../../machines/core/setup.ts';
import type { Setup } from '../../../../machines/core/types.ts';
import { askOnce } from '../../../online/socket.ts';
import { Complaint, StoredSwitch } from '../../../ui/Fields.tsx';
import { keepsRoom, useSeatCount } from '../../../ui/players.ts';
import { createSetting, language, useText } from '../../../ui/settings.ts';
import { sayIfSlow } from '../../../ui/slowAnswer.ts';
import { useStore } from '../../../ui/store.ts';
import { toast } from '../../../ui/toasts.ts';
import { routes } from '../../shell/routes.ts';
import { eveningWords } from '../eveningWords.ts';
import { keepTable } from '../my-tables/keptTables.ts';
import { onlineWords } from '../messages.ts';
import { showError, openSocket, findReach } from '../connection/server.ts';
import {
  paceSchema,
  TableOptions,
  USUAL_PACE,
  wishesFor,
  type TableChoices,
} from './TableOptions.tsx';
import { useReach } from '../connection/useReach.ts';

const allowsHints = createSetting('online.hints', v.boolean(), false);
const chosenPace = createSetting('online.pace', paceSchema, USUAL_PACE);

function remember({ pace, hints }: TableChoices): void {
  chosenPace.set(pace);
  allowsHints.set(hints);
}

/** What a setup form adds once a seat is for another device. */
export function Inviting({ game }: { readonly game: Game }): ReactNode {
  const words = useText(onlineWords);
  const { keepRoom } = useText(eveningWords);
  const choices = { pace: useStore(chosenPace), hints: useStore(allowsHints) };
  const hasRoom = useSeatCount(game) < game.players.max;
  if (useReach()?.type === 'staticHost') return <Complaint>{words.staticHost}</Complaint>;
  return (
    <>
      {hasRoom && <StoredSwitch label={keepRoom(game.players.max)} store={keepsRoom} />}
      <TableOptions game={game} {...choices} onChange={remember} />
    </>
  );
}

/** With as many more open seats as the game takes. They have the options of the last. */
function withRoom(game: Game, setup: Setup): Setup {
  const open = { ...setup.players.at(-1), name: '?', bot: undefined, open: true };
  for (let more = game.players.max - setup.players.length; more > 0; more--) {
    const players = [...setup.players, ...Array.from({ length: more }, () => open)];
    if (readSetup(game, { ...setup, players }).ok) return { ...setup, players };
  }
  return setup;
}

async function openTable(game: Game, given: Setup): Promise<void> {
  const setup = keepsRoom.get() ? withRoom(game, given) : given;
  const wishes = wishesFor(game, setup, { pace: chosenPace.get(), hints: allowsHints.get() });
  const lang = language.get();
  // Asked in parallel, or a dead connection would time out twice.
  const reach = findReach();
  const created = await sayIfSlow(askOnce(openSocket, 'create', { ...wishes, lang }));
  if (created.ok) {
    keepTable(created.value.table, created.value.token);
    navigate(routes.invitation(created.value.table));
  } else if ((await reach).type === 'staticHost') {
    toast.set({ text: onlineWords[lang].staticHost });
  } else showError(created.problem);
}

let opening: Promise<void> | undefined;

/** Opens a table on the server and goes to it. A second tap meanwhile opens no second one. */
export function invite(game: Game, setup: Setup): Promise<void> {
  opening ??= openTable(game, setup).finally(() => (opening = undefined));
  return opening;
}
