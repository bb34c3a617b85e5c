import type { Socket } from "node:net";
import type { Connection } from "@x/fish-player-api/wire";

export const LOOPBACK = "127.0.0.1";

/** A socket is read only while a message is awaited, so TCP itself holds back a flood. */
export function socketConnection(socket: Socket): Connection {
  socket.setNoDelay(true);
  // A fault also ends the input, and is reported from there.
  socket.on("error", () => undefined);
  const closed = new Promise<void>((resolve) => socket.once("close", () => resolve()));
  return {
    input: socket,
    send: (text) => new Promise((resolve) => socket.write(text, () => resolve())),
    close() {
      socket.destroy();
      return closed;
    },
  };
}
