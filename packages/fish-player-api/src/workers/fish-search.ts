import { serveSearch } from "../worker/serve-search.js";

serveSearch();
