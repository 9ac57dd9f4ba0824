import { isMachineSnapshot, type InspectionEvent } from 'xstate';
import { nameOf } from '../../machines/core/chart.ts';
import type { TracedStep } from '../../machines/host/protocol.ts';

/** A running actor's microstep, by names only. Undefined for any other inspection event. */
export function tracedStepOf(inspected: InspectionEvent): TracedStep | undefined {
  if (inspected.type !== '@xstate.microstep') return undefined;
  const { snapshot, event, _transitions: taken } = inspected;
  if (!isMachineSnapshot(snapshot) || taken.length === 0) return undefined;
  const isEventless = taken.every(({ eventType }) => eventType === '');
  return {
    event: isEventless ? null : { type: event.type },
    state: snapshot.value,
    transitions: taken.map(nameOf),
  };
}
