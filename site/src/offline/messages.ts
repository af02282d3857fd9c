/** What the page and the service worker say to each other. The two may be of different releases, so this is fixed. */

/**
 * Each comes with a port, on which a `Status` is sent back. After `choose`, a reload opens this worker's release, even
 * while it is still waiting. `activate` ends its wait.
 */
export type ToServiceWorker = "status" | "choose" | "activate";

export interface Status {
  release: string;
  /** Whether every file of the release is stored. */
  complete: boolean;
}
