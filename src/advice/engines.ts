// The page starts an advisor's engine for it. While a driver watches Firefox,
// `new Worker` inside a worker now and then never returns.

/** A worker posts this with a port, through which it then talks to the script at this address. */
export interface EngineRequest {
  readonly engine: string;
}

/** By the worker that asked for it. */
const engines = new WeakMap<Worker, Worker>();

export function endEngine(owner: Worker): void {
  engines.get(owner)?.terminate();
}

/** It replaces the owner's last engine. If it fails, the port gets an `Error`. */
export function startEngine(owner: Worker, request: EngineRequest, port: MessagePort): void {
  endEngine(owner);
  const engine = new Worker(request.engine);
  engines.set(owner, engine);
  engine.addEventListener('message', ({ data }) => port.postMessage(data));
  engine.addEventListener('error', (event) => {
    event.preventDefault();
    port.postMessage(new Error(event.message));
  });
  port.addEventListener('message', ({ data }) => engine.postMessage(data));
  port.start();
}
