/** Starts the practice features that this page has. */
export function init(): void {}
