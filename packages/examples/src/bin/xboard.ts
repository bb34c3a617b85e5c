#!/usr/bin/env node
import { xboard } from "../fish/tree-harnesses.js";
import { launch } from "../program.js";

await launch(xboard);
