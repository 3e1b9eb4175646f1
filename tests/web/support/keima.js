import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const BUILT = fileURLToPath(new URL('../../../build/keima', import.meta.url));

/** Runs the real binary on a loopback port, by default a free one. */
export async function startKeima(port = '0') {
  const flags = ['--host', '127.0.0.1', '--port', port, '--drain-delay', '0'];
  const child = spawn(process.env.TEST_BINARY ?? BUILT, flags, {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [greeting] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const url = /http:\S+/.exec(greeting)?.[0];
  if (url === undefined) {
    child.kill();
    throw new Error(`keima did not start: ${greeting}`);
  }
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
