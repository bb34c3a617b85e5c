import { serveSearch } from "@x/fish-player-api/worker";

serveSearch();
