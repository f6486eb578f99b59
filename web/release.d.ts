// The build defines this at the top of sw.js (see bohnen/hosting/site.py).

declare const RELEASE: {
  id: string;
  /** Set by `serve`, whose files keep their names when they change. */
  networkFirst: boolean;
  /** The SHA-256 of each file, by its path from the site's root. */
  files: Record<string, string>;
  /** The text of 404.html. */
  notFoundPage: string;
};
