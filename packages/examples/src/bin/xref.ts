#!/usr/bin/env node
import { xref } from "../fish/xref.js";
import { launch } from "../program.js";

await launch(xref);
