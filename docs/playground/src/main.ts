import { startBowling } from "./bowling/index.js";
import { startFish } from "./fish/index.js";
import { showSnippets } from "./snippets.js";
import { startTetris } from "./tetris/index.js";
import { followSiteTheme } from "./theme.js";
import { startViews } from "./views.js";

followSiteTheme();
startViews();
showSnippets();
startBowling();
startTetris();
void startFish();
