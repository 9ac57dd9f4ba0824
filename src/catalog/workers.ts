import { required } from '../../machines/core/result.ts';

// A game cannot be posted to a worker. So the entry point makes them, from a script with its list.

let create: (() => Worker) | undefined;

export function setWorkerFactory(factory: () => Worker): void {
  create = factory;
}

export function createWorker(): Worker {
  return required(create, 'a way to make workers')();
}
