#!/usr/bin/env node
import { xstrategy } from "../fish/tree-harnesses.js";
import { launch } from "../program.js";

await launch(xstrategy);
