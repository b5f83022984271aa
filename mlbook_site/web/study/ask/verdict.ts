/** Calls back each time the grader marks a cell inside `scope`. */
export function onGraded(scope: HTMLElement, listener: (grade: { passed: boolean }) => void): void {
  scope.addEventListener("mlbook:cell-done", (event) => {
    const { grade } = (event as CustomEvent).detail;
    if (grade) listener(grade);
  });
}
