#!/usr/bin/env node
import { launch } from "../program.js";
import { main } from "../tetris/tetris.js";

await launch(main);
