#!/usr/bin/env node
import { main } from "../bowling/main.js";
import { launch } from "../program.js";

await launch(main);
