// Property tests draw the same cases on every run. PROPERTY_SEED explores others.
import fc from "fast-check";
import { seedChance } from "./lib/seed-chance.js";

const seed = Number(process.env.PROPERTY_SEED ?? 1);
fc.configureGlobal({ seed });
seedChance(seed);
