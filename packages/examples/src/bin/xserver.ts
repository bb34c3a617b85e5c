#!/usr/bin/env node
import { main } from "../fish/xserver.js";
import { launch } from "../program.js";

await launch(main);
