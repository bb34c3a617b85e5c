#!/usr/bin/env node
import { xtree } from "../fish/tree-harnesses.js";
import { launch } from "../program.js";

await launch(xtree);
