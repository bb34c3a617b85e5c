export { type BoardChoice, chooseBoard } from "./board-choice.js";
