import {once} from 'node:events';
import {createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {fileURLToPath} from 'node:url';
import sirv from 'sirv';

// The browser keeps saved work by origin, so the port stays the same from run to run when it can.
const USUAL_PORT = 4310;

export async function serve(site: URL, port?: number): Promise<string> {
  const server = createServer(sirv(fileURLToPath(site), {etag: true, maxAge: 0}));
  const listen = (at: number) => once(server.listen(at, '127.0.0.1'), 'listening');
  try {
    await listen(port ?? USUAL_PORT);
  } catch (error) {
    if (port !== undefined) throw error;
    await listen(0);
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
