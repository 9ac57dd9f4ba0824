import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { SECOND_MS } from '../../machines/core/units.ts';

const BUCKETS_S = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** Node's own. Their timers cannot be stopped, so they belong to the process and not to a server. */
const processMetrics = new Registry();
collectDefaultMetrics({ register: processMetrics });

export interface Gauges {
  tables(this: void): number;
  connections(this: void): number;
}

export interface Metrics {
  readonly registry: Registry;
  /** Call what it returns with the error code, or `ok`. */
  timeRequest(request: string): (outcome: string) => void;
}

function addGauge(registry: Registry, name: string, help: string, read: () => number): void {
  const gauge: Gauge = new Gauge({ name, help, registers: [], collect: () => gauge.set(read()) });
  registry.registerMetric(gauge);
}

/** No label holds anything that a client has sent. */
export function createMetrics({ tables, connections }: Gauges): Metrics {
  const registry = new Registry();
  addGauge(registry, 'spieltisch_open_tables', 'Tables in memory.', tables);
  addGauge(registry, 'spieltisch_connections', 'Open connections.', connections);
  const requests = new Histogram({
    name: 'spieltisch_request_seconds',
    help: 'Time from a request to its answer.',
    labelNames: ['request', 'outcome'],
    buckets: BUCKETS_S,
    registers: [registry],
  });
  return {
    registry: Registry.merge([processMetrics, registry]),
    timeRequest(request) {
      const start = performance.now();
      return (outcome) =>
        requests.observe({ request, outcome }, (performance.now() - start) / SECOND_MS);
    },
  };
}
