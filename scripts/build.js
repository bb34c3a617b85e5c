import { ensureBuilt } from "./lib/ensure-built.js";

ensureBuilt();
