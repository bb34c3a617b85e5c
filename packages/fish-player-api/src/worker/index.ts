/**
 * The levels, the search and the analysis on a thread of their own, in a browser or in Node.
 *
 * @module worker
 */
export { SearchWorker, type SearchWorkerOptions } from "./search-worker.js";
export { serveSearch } from "./serve-search.js";
export type { WebWorker } from "../threads.js";
