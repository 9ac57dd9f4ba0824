import type { ReactNode } from 'react';
import * as v from 'valibot';
import { navigate } from 'wouter/use-hash-location';
import { askOnce } from '../../online/line.ts';
import { Complaint, StoredSwitch } from '../../ui/Fields.tsx';
import { createSetting, language, useText } from '../../ui/settings.ts';
import { sayIfSlow } from '../../ui/slowAnswer.ts';
import { toast } from '../../ui/toasts.ts';
import { routes } from '../routes.ts';
import { keepTable } from './keptTables.ts';
import { onlineWords } from './messages.ts';
import { complain, dial, findReach } from './server.ts';
import { useReach } from './useReach.ts';

const allowsHints = createSetting('online.hints', v.boolean(), false);

/** What a setup form adds once a seat is for another device. */
export function Inviting(): ReactNode {
  const words = useText(onlineWords);
  if (useReach()?.type === 'staticHost') return <Complaint>{words.staticHost}</Complaint>;
  return <StoredSwitch label={words.allowHints} store={allowsHints} />;
}

async function openTable(game: string, setup: object): Promise<void> {
  const lang = language.get();
  // Asked meanwhile, or a dead line would be waited for twice.
  const reach = findReach();
  const created = await sayIfSlow(
    askOnce(dial, 'create', { game, setup, hints: allowsHints.get(), lang }),
  );
  if (created.ok) {
    keepTable(created.value.table, created.value.token);
    navigate(routes.invitation(created.value.table));
  } else if ((await reach).type === 'staticHost') {
    toast.set({ text: onlineWords[lang].staticHost });
  } else complain(created.problem);
}

let opening: Promise<void> | undefined;

/** Opens a table on the server and goes to it. A second tap meanwhile opens no second one. */
export function invite(game: string, setup: object): Promise<void> {
  opening ??= openTable(game, setup).finally(() => (opening = undefined));
  return opening;
}
