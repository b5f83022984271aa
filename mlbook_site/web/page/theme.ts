/** The page's head applies the saved choice before the first paint. */
export function wireThemeToggle(): void {
  const html = document.documentElement;
  document.querySelector(".theme-toggle")?.addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    html.dataset.theme = (html.dataset.theme ?? system) === "dark" ? "light" : "dark";
    try {
      localStorage.setItem("mlbook-theme", html.dataset.theme);
    } catch {
      // Storage is blocked, so the choice lasts for this page.
    }
  });
}
