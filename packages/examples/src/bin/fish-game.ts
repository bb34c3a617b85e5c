#!/usr/bin/env node
import { main } from "../fish/fish-game.js";
import { launch } from "../program.js";

await launch(main);
