/** What the page and the service worker say to each other. The two may be of different releases, so this is fixed. */

/** Each comes with a port, on which a `Status` is sent back. After `activate`, a reload opens this worker's release. */
export type ToServiceWorker = "status" | "activate";

export interface Status {
  release: string;
  /** Whether every file of the release is stored. */
  complete: boolean;
}
