/** Node 20 aborts if a thread is ended while it `require`s a module. This makes Piscina import it. */
export const THREAD_FLAGS = ['--no-experimental-require-module'];
