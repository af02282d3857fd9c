/** What the page and the service worker say to each other. The two may be of different releases, so this is fixed. */

/** `status` comes with a port, on which a `Status` is sent back. `activate` ends a new release's wait. */
export type ToServiceWorker = "status" | "activate";

export interface Status {
  release: string;
  /** Whether every file of the release is stored. */
  complete: boolean;
}
