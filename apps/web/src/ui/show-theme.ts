/**
 * Puts the page in the chosen theme, or else in the device's.
 * The build copies this function's text into a script that runs before the first paint, so it may use nothing outside it.
 */
export function showTheme(choice: unknown): void {
  const light = choice === "light" || (choice !== "dark" && !matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.dataset.theme = light ? "light" : "dark";
  // Each theme's --lacquer, so that the browser's bar joins the hall's.
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", light ? "#fcf8ee" : "#16110e");
}
