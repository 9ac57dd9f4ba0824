import { localKeys } from '../../../ui/webStorage.ts';
import { createStore } from '../../../ui/store.ts';

export const TABLE_PREFIX = 'spieltisch.table.';

/** Until it has one, the start screen loads nothing about tables on the server. */
export const hasTables = createStore(localKeys().some((key) => key.startsWith(TABLE_PREFIX)));

addEventListener('storage', ({ key }) => key?.startsWith(TABLE_PREFIX) && hasTables.set(true));
