#!/usr/bin/env node
import { xstate } from "../fish/tree-harnesses.js";
import { launch } from "../program.js";

await launch(xstate);
