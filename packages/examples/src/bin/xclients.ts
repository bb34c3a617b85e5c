#!/usr/bin/env node
import { main } from "../fish/xclients.js";
import { launch } from "../program.js";

await launch(main);
