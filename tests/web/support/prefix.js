import { once } from 'node:events';
import { createServer, request } from 'node:http';

/** A proxy that serves an origin under /chess/, and nothing outside it. */
export async function underPrefix(origin) {
  const server = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith('/chess/')) {
      outgoing.writeHead(404).end();
      return;
    }
    const { method, headers } = incoming;
    const target = origin + incoming.url.slice('/chess'.length);
    const onward = request(target, { method, headers }, (reply) => {
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/chess`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
