import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Listens on loopback only, and returns the server's origin. Port 0 takes any free one. */
export async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function shutDown(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

/** False for a request that another site made, directly or through a name that it pointed at loopback. */
export function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ownHost = host === `127.0.0.1:${socket.localPort}` || host === `localhost:${socket.localPort}`;
  return ownHost && (origin === undefined || origin === `http://${host}`);
}
