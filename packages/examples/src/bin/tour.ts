import { launch } from "../program.js";
import { main } from "../tour.js";

await launch(main);
