/** Takes light or dark from the choice made in the site's settings, if there is one. */
export function followSiteTheme(): void {
  try {
    document.documentElement.dataset.theme = localStorage.getItem("tsd-theme") ?? "os";
  } catch {
    // Where storage is blocked, the system's theme stands.
  }
}
