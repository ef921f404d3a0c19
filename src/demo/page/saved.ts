// What outlives a reload. Each tab has its own, so two tabs can be two players.
type Key = 'player' | 'channel' | `dismissed-${string}`;

export function saved(key: Key): string {
  return sessionStorage.getItem(key) ?? '';
}

export function save(key: Key, value: string): void {
  sessionStorage.setItem(key, value);
}
