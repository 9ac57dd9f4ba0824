import type { Answer, RequestName } from '../../online/protocol.ts';
import type { Handler } from '../Client.ts';
import * as entering from './entering.ts';
import * as playing from './playing.ts';
import * as seats from './seats.ts';
import * as subscribing from './subscribing.ts';
import * as talking from './talking.ts';

export const handlers: {
  [Name in RequestName]: Handler<object, Name extends 'attend' ? undefined : Answer<Name>>;
} = { ...entering, ...seats, ...playing, ...talking, ...subscribing };
