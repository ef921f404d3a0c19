import { closeSync, fdatasync, openSync } from 'node:fs';
import { promisify } from 'node:util';

const syncFile = promisify(fdatasync);

/**
 * Gets commits onto the disk. SQLite would do so on the main thread, once for each; this does it beside the main
 * thread, once for all that have gathered meanwhile.
 */
export class LogSync {
  readonly #file: number;
  #commits = 0;
  #synced = 0;
  #running: Promise<void> | undefined;

  /** The write-ahead log. SQLite holds no lock on that file, and keeps it for as long as the database is open. */
  constructor(path: string) {
    this.#file = openSync(path, 'r+');
  }

  noteCommit(): void {
    this.#commits++;
  }

  /** Resolves once every commit noted so far would outlast a power cut. */
  async finished(): Promise<void> {
    for (const wanted = this.#commits; this.#synced < wanted; ) {
      this.#running ??= this.#sync();
      await this.#running;
    }
  }

  close(): void {
    closeSync(this.#file);
  }

  async #sync(): Promise<void> {
    const commits = this.#commits;
    try {
      await syncFile(this.#file);
      this.#synced = commits;
    } finally {
      this.#running = undefined;
    }
  }
}
