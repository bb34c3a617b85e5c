import { connect } from "node:net";
import { createInterface } from "node:readline";
import { createTree, freeTiles } from "@x/fish-tree";
import { serveTournament } from "../src/index.js";

export const HOST = "127.0.0.1";

/** Starts a server on a free port. */
export function serve(options) {
  return new Promise((resolve, reject) => {
    const onListening = (port) => resolve({ port, result });
    const result = serveTournament({ port: 0, onListening, ...options });
    result.catch(reject);
  });
}

export function honestReply(call, [state]) {
  if (call === "setup") return freeTiles(state)[0];
  return call === "take-turn" ? createTree(state).moves[0] : "void";
}

/**
 * A client that shares no code with the server. It sends its greeting, has `onCall` deal with each
 * call, and resolves when the connection closes.
 */
export function rawClient(port, greeting, onCall = () => {}) {
  const socket = connect({ host: HOST, port, noDelay: true }).on("error", () => {});
  socket.write(greeting);
  createInterface({ input: socket })
    .on("line", (line) => onCall(socket, ...JSON.parse(line)))
    .on("error", () => {});
  return new Promise((resolve) => socket.on("close", resolve));
}

export const answerHonestly = (socket, call, args) =>
  socket.write(JSON.stringify(honestReply(call, args)));
