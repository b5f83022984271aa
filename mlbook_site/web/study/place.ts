// Where the reader is in this tab. It lives in the history entry, so it survives a reload and the
// Back button, and needs no storage.

export function placeOf<T>(key: string): T | undefined {
  return history.state?.study?.[key];
}

export function keepPlace(key: string, value: unknown): void {
  history.replaceState({ ...history.state, study: { ...history.state?.study, [key]: value } }, "");
}
