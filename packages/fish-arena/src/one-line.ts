/** Keeps a name or a bot's message from forging a line of a report, or driving a terminal. */
export const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ");
